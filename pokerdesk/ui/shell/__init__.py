"""The application: its start, its window, its menus and their dialogs."""

import pytest

from pokerdesk.cli.main import main


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *arguments):
        path = tmp_path / "hands.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main([*(arguments or ["classify"]), "--file", str(path)]), *capsys.readouterr()

    return run

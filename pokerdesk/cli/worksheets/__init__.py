"""Answers `--file`: a text file, a CSV file or a workbook with a hand or a showdown in each row."""

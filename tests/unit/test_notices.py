"""Errors as notices."""

from namulab.base.notices import InputError, Notice


def test_an_errors_notice_has_its_code_values_and_wording():
    error = InputError("typed_heading", cell="age")
    assert error.notice == Notice("typed_heading", {"cell": "age"})
    assert str(error.notice) == str(error) == "The first line, “age”, was taken for a heading."

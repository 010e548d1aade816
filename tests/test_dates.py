import pytest

from spacy_stopwordness.files.columns import ColumnError
from spacy_stopwordness.files.corpus import read_bytes
from spacy_stopwordness.files.dates import read_dates


def written(*values):
    return [date and str(date) for date in read_dates(values)]


def groups(values, group_field="when"):
    content = "text;when\n" + "".join(f"Wet clay;{value}\n" for value in values)
    return [document.group for document in read_bytes("a.csv", content.encode(), group_field=group_field)]


@pytest.mark.parametrize(
    ("expected", "values"),
    [
        ("2024-02-01", ["2024-02-01", "2024-02-01T23:00:00Z", "2024/2/1", "1 February 2024", "1.2.2024", "1. 2. 2024"]),
        ("2024-02-01", ["45323", "45323.5", "1706745600", "1706745600000", "20240201", "2024年2月1日"]),
        ("2024-03-25", ["2024032514", "202403251430", "3/25/24", "Mon Mar 25 14:30:00 +0000 2024"]),
        ("1962-03-25", ["3/25/62", "25-Mar-62"]),
        ("2024-01", ["2024-01", "Jan 2024", "01/2024", "202401", "2024年1月"]),
        ("2011-03", ["201103"]),
        ("2011", ["2011", "2011.0"]),
        (None, ["n/a", "-", "soon", "March", "0000-00-00", "2024-13-45", "99/99/9999", "7", "9" * 5000, "", None]),
    ],
)
def test_a_date_keeps_its_precision(expected, values):
    assert [written(value)[0] for value in values] == [expected] * len(values)


def test_dates_are_read_together():
    assert written("01/02/2024", "Mon 01/02/2024", "25/03/2024", "n/a") == ["2024-02-01"] * 2 + ["2024-03-25", None]
    assert written("01/02/2024", "Mon 3/25/2024", "2024-02-01") == ["2024-01-02", "2024-03-25", "2024-02-01"]
    for values in ["01/02/2024"], ["Mon 01/02/2024"], ["25/03/2024", "03/25/2024"]:
        with pytest.raises(ValueError, match=values[0][-10:]):
            read_dates(values)


def test_dates_as_groups():
    days = ["25/03/2023", "01/02/2024", "n/a", ""]
    assert groups(days, "when:year") == ["2023", "2024", None, None]
    assert groups(days, "When:month") == groups(days) == ["2023-03", "2024-02", None, None]
    assert groups(["2021-01-05", "2022-01-05", "2023-06-01 10:00"]) == ["2021", "2022", "2023"]
    assert groups(["2021-01-05", "2021-01-06"]) == ["2021-01-05", "2021-01-06"]
    assert groups(["01/02/2024"], "when:year") == ["2024"]
    with pytest.raises(ColumnError, match="holds no dates"):
        groups(["red", "blue"], "when:month")


@pytest.mark.parametrize(
    "values",
    [["1", "5"], ["2011", "2012"], ["45323", "10115"], ["May", "April"], ["2024.1", "2024.2"], ["1.2.10", "1.3.11"]],
)
def test_other_groups_stay_as_written(values):
    assert groups(values) == values

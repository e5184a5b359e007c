"""Output changes only on purpose. When it does, `tests/pinned/renew` records the new hashes."""
import json

import pytest

from pinned.cases import all_cases
from pinned.hashes import RECORD, hash_case

PINNED = json.loads(RECORD.read_text("utf-8"))


def test_the_record_has_every_case_and_no_other():
    assert list(PINNED) == all_cases()


@pytest.mark.parametrize("case", PINNED)
def test_output_is_as_recorded(case, tmp_path):
    assert hash_case(case, tmp_path) == PINNED[case]

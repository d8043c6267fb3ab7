import pytest

from moth_tui.contract.notices import Notice, Reason, Refused, Topic
from moth_tui.words.notices import notice_text, refusal_text


@pytest.mark.parametrize("subject", [1, 12])
def test_every_notice_and_refusal_has_a_sentence_with_nothing_left_to_fill_in(subject):
    sentences = [notice_text(Notice(topic, subject)) for topic in Topic]
    sentences += [refusal_text(Refused(reason, subject)) for reason in Reason]
    assert [sentence for sentence in sentences if "{" in sentence or not sentence] == []


def test_a_name_with_braces_stays_text():
    assert notice_text(Notice(Topic.SAT_DOWN, "{code}")) == "{code} sat down"

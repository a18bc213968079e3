import pytest
import wordfreq

from games.words.morphology.analysis import LANGUAGES
from games.words.morphology.frequencies import RARE, Frequencies


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_every_word_is_as_common_as_wordfreq_says(language):
    frequencies = Frequencies(language)
    for centibels, words in enumerate(wordfreq.get_frequency_list(language, "small")):
        assert set(map(frequencies.of, words)) <= {9 - centibels / 100}
    assert frequencies.of("hotel") > frequencies.of("zzyzx") == RARE

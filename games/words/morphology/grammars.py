"""The affixes and spelling changes of German, Dutch, French and Spanish.

Lists are written as one string each, in which "-" stands for nothing at all.
"""

from dataclasses import dataclass

# By how much a base must be commoner than the word, on the Zipf scale. The more often a
# suffix ends a word by accident, the more is asked.
SURE, DOUBTFUL, EVEN, UNLIKELY = -1.0, -0.3, 0.3, 1.0


@dataclass(frozen=True)
class Suffix:
    text: str
    lost_endings: tuple[str, ...]
    shortest_stem: int
    margin: float


@dataclass(frozen=True)
class Grammar:
    language: str
    # Regular endings, for the forms that the lexicon lacks or files under another word.
    inflections: tuple[str, ...]
    # Patterns and replacements that inflect a word, to tell it from a name or an abbreviation.
    probes: tuple[tuple[str, str], ...]
    # What an infinitive adds to the bare stem of its verb.
    infinitives: tuple[str, ...]
    suffixes: tuple[Suffix, ...]
    # Patterns and replacements that undo what a suffix does to the spelling of a stem.
    stem_changes: tuple[tuple[str, str], ...]
    prefixes: tuple[str, ...]
    # A pattern for words that are mere syllables when they begin or end another word.
    false_parts: str
    # What may stand between two nouns. A language with no links has few compounds.
    links: tuple[str, ...] = ()
    # An ending that only adjectives take. A compound takes it only if its last part does.
    adjective_ending: str | None = None
    # The feminine of the -er that names a person by what they do.
    feminine_agent: str = ""
    # A pattern for stems that cannot keep their spelling before a vowel.
    changing_stems: str | None = None


def _list(text: str) -> tuple[str, ...]:
    return tuple("" if word == "-" else word for word in text.split())


def _suffixes(*rows: tuple[str, str, int, float]) -> tuple[Suffix, ...]:
    return tuple(
        Suffix(text, _list(lost_endings), shortest_stem, margin)
        for texts, lost_endings, shortest_stem, margin in rows
        for text in _list(texts)
    )


GERMAN = Grammar(
    language="de",
    inflections=_list("n en e s es"),
    probes=(("$", "e"), ("$", "en"), ("$", "n"), ("$", "es"), ("u(.+)", r"ü\1e")),
    infinitives=_list("en n"),
    suffixes=_suffixes(
        ("chen lein", "- e en", 3, SURE),
        ("lich ig isch haft los sam bar schaft tum heit keit igkeit", "- e en n", 3, SURE),
        ("ung nis", "en n -", 3, SURE),
        ("erei erin ieren ismus", "- e en", 3, SURE),
        ("er", "- e en", 3, EVEN),
        ("ler ner ling ist", "- e en n", 4, DOUBTFUL),
        ("in ei ern eln", "- e", 4, DOUBTFUL),
        ("en", "- e", 4, DOUBTFUL),
    ),
    stem_changes=(
        ("ä(?=u?[^aeiouäöü]*(e[lr])?$)", "a"),
        ("ö(?=[^aeiouäöü]*(e[lr])?$)", "o"),
        ("ü(?=[^aeiouäöü]*(e[lr])?$)", "u"),
        ("(?<=[bdfgkpt])([lr])$", r"e\1"),
    ),
    prefixes=_list(
        "un ur ab an auf aus bei durch ein gegen hinter mit nach neben ober über um unter vor zu"
    ),
    false_parts=(
        "[^aeiou]e[nrl]|[^aeiouäöü]+|chen|lein|lich|isch|haft|los|sam|bar|schaft|tum|heit|keit|"
        "ung|nis|ion|ist|ern|ling|erin|innen|ende?|ent|ant|ade|ette?|elle?n?|ine|ier|ach|erst|verb"
    ),
    links=_list("- s n en e er es"),
    adjective_ending="em",
    feminine_agent="erin",
)

DUTCH = Grammar(
    language="nl",
    inflections=_list("en s e"),
    probes=(
        ("$", "en"),
        ("$", "s"),
        ("$", "je"),
        ("$", "tje"),
        ("$", "e"),
        ("(.)$", r"\1\1en"),
        (r"([aeou])\1(.)$", r"\1\2en"),
        ("s$", "zen"),
        ("f$", "ven"),
    ),
    infinitives=_list("en"),
    suffixes=_suffixes(
        ("je tje pje etje", "-", 3, SURE),
        ("ig lijk elijk isch achtig loos eloos baar zaam heid schap dom", "- e en", 3, SURE),
        ("erij ster", "- en", 3, SURE),
        ("aar ing", "- en", 3, DOUBTFUL),
        ("er", "- en", 3, UNLIKELY),
        ("der in es ist eren", "- e", 4, DOUBTFUL),
        ("en", "-", 3, SURE),
    ),
    stem_changes=(
        (r"([^aeiou])\1$", r"\1"),
        (r"(?<![aeiou])([aeou])([^aeiouwj])$", r"\1\1\2"),
        (r"(?<![aeiou])([aeou])v$", r"\1\1f"),
        (r"(?<![aeiou])([aeou])z$", r"\1\1s"),
        ("v$", "f"),
        ("z$", "s"),
        (r"([aou])\1$", r"\1"),
    ),
    prefixes=_list(
        "on her aan achter af bij binnen buiten door in mee na om onder op over tegen uit voor"
    ),
    false_parts=(
        "[^aeiou]e[nrl]|[^aeiouy]+|lijk|loos|baar|zaam|heid|schap|dom|ing|ling|sing|eren|ent|ant|end|"
        "aar|ier|eer|ist|nis|age|pro|ont|ding|tje|even"
    ),
    links=_list("- s en e er"),
    feminine_agent="ster",
    # Kam would have doubled its m, so kamer is not made from it. Unstressed -el and -er stay.
    changing_stems="^[^aeiou]*[aeiou][^aeiouwxj]$",
)

FRENCH = Grammar(
    language="fr",
    inflections=_list("s x"),
    probes=(("$", "s"), ("$", "x"), ("l$", "ux")),
    infinitives=_list("r"),
    suffixes=_suffixes(
        ("ement ment", "- e er", 4, SURE),
        ("eur euse eux", "- e er", 3, SURE),
        ("iste isme ique esque âtre ité iser ifier erie", "- e o", 4, SURE),
        ("ation ateur atrice able", "er e", 3, SURE),
        ("issage issement isseur", "ir", 3, SURE),
        ("ette elette onnette", "- e", 4, EVEN),
        ("ier ière", "- e", 4, DOUBTFUL),
        ("age ure oir oire ade aire", "- e er", 4, DOUBTFUL),
        ("ien ienne al el iel esse ée é er ir", "e -", 4, DOUBTFUL),
        ("on", "-", 4, UNLIKELY),
        ("et elet eau ot in u aille", "- e", 5, DOUBTFUL),
    ),
    stem_changes=(
        (r"([lnst])\1$", r"\1"),
        ("[eé]([^aeiou]{1,2})$", r"è\1"),
        ("ell?$", "eau"),
        ("ç$", "c"),
        ("ge$", "g"),
        ("(?<=i)v$", "f"),
    ),
    prefixes=_list("anti après auto avant contre entre extra micro mini para sous super sur télé"),
    false_parts="ments?|able|tion|rice|aire|elles?|ique|iste|isme|ière|ance|ence|ration|lier",
)

SPANISH = Grammar(
    language="es",
    inflections=_list("s es"),
    probes=(("$", "s"), ("$", "es"), ("z$", "ces")),
    infinitives=_list("r"),
    suffixes=_suffixes(
        ("ito cito ecito", "o - e", 3, DOUBTFUL),
        ("ita cita ecita", "a - e", 3, DOUBTFUL),
        ("ísimo ísima mente amente", "o - e", 3, SURE),
        ("oso osa ista ismo ería idad edad azo udo esco izar ear", "- o a e", 3, DOUBTFUL),
        ("ador adora ación amiento able adero adura", "ar", 3, SURE),
        ("edor edora imiento ible idor idora", "er ir", 3, SURE),
        ("adero adera adería", "-", 3, SURE),
        ("ero era al ario eño ico aje ura eza", "- o a e", 4, DOUBTFUL),
        ("ar", "o a e -", 4, DOUBTFUL),
        ("ante anza", "ar", 4, DOUBTFUL),
        ("illo cillo uelo ote", "o - e", 5, DOUBTFUL),
        ("illa cilla uela eta", "a - e", 5, DOUBTFUL),
        ("ada ón", "- o a e", 5, DOUBTFUL),
    ),
    stem_changes=(
        ("qu$", "c"),
        ("gu$", "g"),
        ("c$", "z"),
        ("(?<![aeiou])o([^aeiou]+)$", r"ue\1"),
        ("(?<![aeiou])e([^aeiou]+)$", r"ie\1"),
    ),
    prefixes=_list("ante anti auto contra entre extra medio micro mini para sobre sub super tele"),
    false_parts=(
        "mente|ante|der[oa]|[ae]ndo|dad[oa]s?|d[ou]ra|miento|[cs]ión|cit[oa]|ill[oa]|ismo|ista|"
        "able|ario|ración|lista"
    ),
)

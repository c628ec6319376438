"""Makes Swift names of a spec's. Apps are written against these names, so a rule that gives one must never change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# Swift's keywords, and names that would silently mean something else, as `.none` does for an optional.
RESERVED_MEMBERS = """
    as associatedtype await break case catch class continue default defer deinit do else enum extension fallthrough
    false fileprivate for func guard hashValue if import in init inout internal is let nil none operator
    precedencegroup private protocol public repeat rethrows return self some static struct subscript super switch
    throw throws true try typealias var where while
"""
# Names that Swift or the generated code has a use for.
RESERVED_TYPES = """
    Any AnyObject Array Bool Character Class Codable CodingKey CodingKeys Credential Data Date Decimal Decodable
    Decoder Dictionary Double Encodable Encoder Endpoint Error ErrorResponse File Float Hashable Int JSONValue
    Lenient Object Optional ParameterValue Protocol RawRepresentable RawValue Response Result Secret Self Sendable
    Set String Type URL UUID Void TandemHTTP
"""
SIGNS = {"<": "less", ">": "greater", "=": "equal", "!": "not", "+": "plus", "-": "minus", "$": "dollar", "@": "at"}
# The Latin letters that are not a plain letter with an accent.
DOUBLE_LETTERS = str.maketrans({"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"})
SINGLE_LETTERS = str.maketrans("øØłŁđĐðÐı", "oOlLdDdDi")


def camel_case(words: list[str]) -> str:
    return "".join(
        word.capitalize() if word.isupper() and len(words) > 1 else word[0].upper() + word[1:] for word in words
    )


def latin_words(text: str) -> list[str]:
    return re.findall("[A-Za-z0-9]+", text)


def without_accents(text: str) -> str:
    """`größe` as `grosse`. Letters of other scripts stay as they are."""
    apart = unicodedata.normalize("NFD", text).translate(DOUBLE_LETTERS).translate(SINGLE_LETTERS)
    return unicodedata.normalize("NFC", re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", apart))


def all_words(text: str) -> list[str]:
    """The words in any script, with signs spelled out, other than those that only join words."""
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"(?<=[^\W_])[-_./\s]+(?=[^\W_])", " ", text)
    spelled = ""
    for character in text:
        is_in_word = character.isalnum() or unicodedata.category(character) == "Mc"
        is_accent = unicodedata.category(character) == "Mn" and spelled[-1:].strip() != ""
        if is_in_word or is_accent or character == " ":
            spelled += character
        else:
            spelled += f" {SIGNS.get(character) or unicodedata.name(character, '').lower().replace('-', ' ')} "
    return spelled.split()


def type_name(text: str) -> str:
    name = camel_case(latin_words(text) or all_words(text))
    if name in RESERVED_TYPES.split():
        return f"{name}Model"
    # In a script with no capitals, a type would have the name of the property that holds it.
    return name if name[:1].isupper() else f"Model{name}"


def member_name(text: str, prefix: str) -> str:
    """A lower camel case name, which begins with `prefix` if the text does not begin with a letter."""
    return lower_camel_case(latin_words(text) or all_words(text), prefix)


def lower_camel_case(words: list[str], prefix: str) -> str:
    name = camel_case(words)
    if not name[:1].isalpha():
        return prefix + name
    name = re.sub(r"^[A-Z]+(?![a-z])|^.", lambda match: match[0].lower(), name)
    return f"{name}Value" if name in RESERVED_MEMBERS.split() else name


def member_names(texts: list[str], prefix: str, reserved: Iterable[str] = ()) -> list[str]:
    """A different name for each text. Those that would be one are spelled in full, and then numbered."""
    short_names = [member_name(text, prefix) for text in texts]
    uses = Counter(short_names)
    scope = Scope([*reserved])
    plain_names = {name: scope.claim(name) for name in short_names if uses[name] == 1}
    return [
        plain_names.get(name) or scope.claim(lower_camel_case(all_words(text), prefix))
        for text, name in zip(texts, short_names, strict=True)
    ]


class Scope:
    """The names that are in use in one place."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.names = set(reserved)
        self.last_numbers: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        """Takes the name or, if it is in use, the name with the next free number after it."""
        name = wanted
        while name in self.names:
            self.last_numbers[wanted] = self.last_numbers.get(wanted, 1) + 1
            name = f"{wanted}{self.last_numbers[wanted]}"
        self.names.add(name)
        return name

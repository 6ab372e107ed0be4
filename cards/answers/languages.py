"""The small words of each language that marking needs, without case or accents."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, eq=False)
class Language:
    articles: frozenset[str]
    #: Words for numbers, and for places in an order.
    cardinals: dict[str, int]
    ordinals: dict[str, int]
    ands: frozenset[str]
    ors: frozenset[str]
    #: Before a place or a time, and between a day and its month.
    prepositions: frozenset[str]
    months: frozenset[str]
    #: Parts of a surname, such as the "van" of van Gogh.
    particles: frozenset[str]
    #: What a question asks for: a person for certain, a person or a team, a place or a time, and an amount.
    person: re.Pattern[str]
    who: re.Pattern[str]
    place: re.Pattern[str]
    amount: re.Pattern[str]


#: What the words of "cardinals" and "ordinals" stand for, in order. A slash parts the spellings of one word.
_VALUES = (*range(20), *range(20, 100, 10), 100, 1000, 10**6, 10**9)
_WORDS = {
    "en": {
        "articles": "the a an",
        "cardinals": "zero/nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
        "thousand million billion",
        "ordinals": "- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
        "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth "
        "sixtieth seventieth eightieth ninetieth hundredth thousandth",
        "ands": "and",
        "ors": "or",
        "prepositions": "in on at to from of near",
        "months": "january february march april may june july august september october november december",
        "roles": "singer actor actress author writer novelist poet playwright painter artist sculptor composer "
        "director producer president minister chancellor king queen emperor pope leader politician senator general "
        "scientist physicist chemist mathematician philosopher inventor explorer astronaut cosmonaut architect "
        "designer founder player footballer golfer boxer driver athlete sprinter swimmer cyclist skater gymnast "
        "striker goalkeeper quarterback batsman bowler coach manager rapper guitarist drummer pianist musician "
        "frontman comedian presenter host chef model detective man woman person character",
        "asking": "which|what|name the|this",
        "verbs": "did does do is was has had won made by for with of",
        "pronouns": "who (?:is|was) s?he|(?:his|her) (?:real |full )?name|name (?:him|her)",
        "who": "who|whom|whose",
        "place": "where|when|city|town|village|capital|island|resort",
        "amount": r"how (?:many|much|long|old|far|tall|high|deep|wide|heavy|fast)",
    },
    "de": {
        "articles": "der die das den dem ein eine einen einem einer",
        "cardinals": "null eins/ein/eine zwei/zwo drei vier funf/fuenf sechs sieben acht neun zehn elf zwolf/zwoelf "
        "dreizehn vierzehn funfzehn/fuenfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreissig vierzig "
        "funfzig/fuenfzig sechzig siebzig achtzig neunzig hundert tausend million/millionen milliarde/milliarden",
        "ordinals": "- erste zweite dritte vierte funfte sechste siebte achte neunte zehnte elfte zwolfte dreizehnte "
        "vierzehnte funfzehnte sechzehnte siebzehnte achtzehnte neunzehnte zwanzigste dreissigste",
        "endings": "r n s",
        "ands": "und",
        "ors": "oder",
        "prepositions": "in im am an auf aus nach bei",
        "months": "januar februar marz april mai juni juli august september oktober november dezember",
        "roles": r"(?:\w*(?:sanger|spieler|steller|maler|dichter|musiker|politiker|kanzler|minister|physiker|erfinder"
        r"|fahrer|trainer|sportler|kunstler|kaiser|komponist|prasident|regisseur|autor|konig|philosoph)(?:in)?) "
        "mann frau person papst",
        "asking": "welche[rnms]?|dieser?|(?:heisst|hiess) (?:der|die)",
        "verbs": "ist war hat hatte von mit",
        "pronouns": "wie (?:heisst|hiess) er",
        "who": "wer|wen|wem|wessen",
        "place": r"wo|woher|wohin|wann|\w*stadt|dorf|insel",
        "amount": "wie ?(?:viele?n?|lange?|alt|weit|hoch|tief|gross|schwer|schnell)",
    },
    "es": {
        "articles": "el la los las un una",
        "cardinals": "cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
        "dieciseis diecisiete dieciocho diecinueve veinte/veinti treinta cuarenta cincuenta sesenta setenta ochenta "
        "noventa cien/ciento/cientos/cientas mil millon/millones",
        "others": "quinientos=500 quinientas=500 setecientos=700 setecientas=700 novecientos=900 novecientas=900",
        "ordinals": "- primero/primera/primer segundo/segunda tercero/tercera/tercer cuarto/cuarta quinto/quinta "
        "sexto/sexta septimo/septima octavo/octava noveno/novena decimo/decima",
        "ands": "y e",
        "ors": "o u",
        "prepositions": "en de del al",
        "months": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "roles": "cantante actor actriz autora? escritora? poeta pintora? artista compositora? directora? "
        "president[ea] ministr[oa] rey reina emperador papa cientific[oa] filosof[oa] inventora? jugadora? futbolista "
        "tenista piloto atleta entrenadora? musico hombre mujer persona personaje",
        "asking": "que|cual|este|esta|llama (?:el|la)",
        "pronouns": "quien es (?:el|ella)$",
        "who": "quien",
        "place": "donde|adonde|cuando|ciudad|pueblo|capital|isla",
        "amount": "cuant[oa]s?",
    },
    "fr": {
        "articles": "le la les l' un une",
        "cardinals": "zero un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze "
        "seize - - - vingt/vingts trente quarante cinquante soixante septante huitante/octante nonante cent/cents "
        "mille million/millions milliard/milliards",
        "ordinals": "- premier/premiere deuxieme/second/seconde troisieme quatrieme cinquieme sixieme septieme "
        "huitieme neuvieme dixieme onzieme douzieme treizieme quatorzieme quinzieme seizieme - - - vingtieme",
        "ands": "et",
        "ors": "ou",
        "prepositions": "a en au aux dans de du sur",
        "months": "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
        "roles": "chanteu(?:r|se) act(?:eur|rice) auteure? ecrivaine? poete peintre artiste composit(?:eur|rice) "
        "realisat(?:eur|rice) presidente? ministre roi reine empereur pape scientifique physicien(?:ne)? philosophe "
        "inventeur joueu(?:r|se) footballeur pilote athlete entraineur musicien(?:ne)? homme femme personne personnage",
        "asking": "quel(?:le)?|cet?(?:te)?|appelle l[ea]?",
        "pronouns": "qui est (?:il|elle)",
        "who": r"^(?:\w+ )?qui",
        "place": "^(?:d )?ou|quand|ville|village|capitale|ile",
        "amount": "combien",
    },
}
LANGUAGES = tuple(_WORDS)
_PARTICLES = "van von vom der den de del della di da dos du la le al el bin ben ibn ter ten st mac mc o"


@cache
def language_of(code: str) -> Language:
    """English counts in every language, since titles and names keep theirs. An unknown language has that alone."""
    tables = [_WORDS[name] for name in dict.fromkeys(("en", code.partition("-")[0].lower())) if name in _WORDS]

    def words(key: str) -> frozenset[str]:
        return frozenset(word for table in tables for word in table.get(key, "").split())

    def pattern(*keys: str) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(table[key] for table in tables for key in keys)})\b")

    # A role is asked for only just after the question's word: "Which US president", but not "Which film did the actor".
    adjectives = rf"(?: (?!(?:{'|'.join(sorted(words('articles') | words('verbs')))}) )\w+){{0,3}}?"
    roles = [rf"(?:{table['asking']}){adjectives} (?:{'|'.join(table['roles'].split())})" for table in tables]
    ordinals = {
        word + ending: value
        for table in tables
        for word, value in _valued(table["ordinals"]).items()
        for ending in ("", *table.get("endings", "").split())
    }
    others = {word: int(value) for word, _, value in (other.partition("=") for other in words("others"))}
    return Language(
        articles=words("articles"),
        cardinals={word: value for table in tables for word, value in _valued(table["cardinals"]).items()} | others,
        ordinals=ordinals,
        ands=words("ands"),
        ors=words("ors"),
        prepositions=words("prepositions"),
        months=words("months"),
        particles=frozenset(_PARTICLES.split()),
        person=re.compile(rf"\b(?:{'|'.join(roles)})\b(?! s\b)|{pattern('pronouns').pattern}"),
        who=pattern("who"),
        place=pattern("place"),
        amount=pattern("amount"),
    )


def _valued(counting: str) -> dict[str, int]:
    """A dash stands for a number that has no word of its own."""
    pairs = zip(counting.split(), _VALUES, strict=False)
    return {word: value for spellings, value in pairs for word in spellings.split("/") if word != "-"}

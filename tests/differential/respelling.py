"""Spells printed JSON and text in the other ways that Java reads."""

import re

_STRING = r'"(?:[^"\\]|\\.)*"'
_JSON_TOKEN = re.compile(rf"({_STRING}(?=:))|({_STRING}|[\w.+-]+)|\S")
_TEXT_VALUE = re.compile(rf"{_STRING}|(?<=: )(-?)(\d+)(\.\d+)?(?=\s|$)")
_PUNCTUATION = {":": [":", "=", "=>"], ",": [",", ";"]}
_COMMENTS = ["/* { */", "// ,\n", "# ]\n"]
_TIME = re.compile(r'"\d{4}-\d\d-\d\dT.*Z"|"-?[\d.]+s"')


def respelled_json(random, text):
    def respell(match):
        token = match[0]
        if random.random() < 0.6:
            return token
        if match[1]:
            # Only the last value of a name counts, so the first may be anything.
            earlier = random.choice(["", "", f"{token}: [x,,], "])
            return earlier + _requoted(random, token)
        if match[2]:
            return _scalar(random, token)
        return random.choice(_PUNCTUATION.get(token, [token])) + random.choice(
            _COMMENTS
        )

    return _JSON_TOKEN.sub(respell, text)


def _requoted(random, token):
    body = token[1:-1]
    return random.choice([f"'{body}'", body if body.isalnum() else token])


def _scalar(random, token):
    if token in ("null", "-0.0"):
        # The explanation for -0.0 looks for that very token.
        return token.upper()
    if _TIME.fullmatch(token):
        short = re.sub(r"(?<=[-T:])0(?=\d)", "", token)
        return random.choice([short, token.replace("Z", "+0:0"), f"[{token}]"])
    if token[0] == '"':
        return random.choice([_requoted(random, token), f"[{token}]"])
    return random.choice([f'"{token}"', token.upper(), f"[{token}]"])


def respelled_text(random, text):
    def respell(match):
        token, sign, whole, fraction = match.group(0, 1, 2, 3)
        if random.random() < 0.6:
            return token
        if whole is None:
            return token + r" '\377'"
        if fraction:
            return random.choice([float(token).hex(), f"{sign}0{whole}", token + "d"])
        return random.choice([f"0x{sign or '+'}{int(whole):x}", f"--{token}"])

    return _TEXT_VALUE.sub(respell, text)

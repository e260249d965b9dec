"""Writes, as JSON by language, the translations of the texts that some sources mark with JW_TEXT.
Usage: gather_words.py OUT FILE...   The files are .ts catalogues and C++ sources."""
import json
import pathlib
import re
import sys
import xml.etree.ElementTree as xml

LITERAL = r'"(?:[^"\\]|\\.)*"'


def marked_texts(source: str) -> set[str]:
    return {"".join(json.loads(part) for part in re.findall(LITERAL, literals))
            for literals in re.findall(rf"JW_TEXT\(((?:\s*{LITERAL})+)", source)}


def main(out: pathlib.Path, files: list[pathlib.Path]) -> None:
    wanted = {text for file in files if file.suffix != ".ts" for text in marked_texts(file.read_text("utf-8"))}
    words: dict[str, dict[str, str]] = {}
    for catalogue in (xml.parse(file).getroot() for file in files if file.suffix == ".ts"):
        for message in catalogue.iterfind("context[name='jw']/message"):
            english, translation = message.findtext("source", ""), message.findtext("translation")
            if translation and english in wanted:
                words.setdefault(catalogue.attrib["language"].replace("_", "-"), {})[english] = translation
    out.write_text(json.dumps(words, ensure_ascii=False, sort_keys=True), "utf-8")


main(pathlib.Path(sys.argv[1]), [pathlib.Path(name) for name in sys.argv[2:]])

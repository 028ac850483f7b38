"""Miniature corpora in the real ones' file formats. Each split has wordings of its own, so that none is held out."""

import csv
import json

import yaml

from smallprint.lab.corpora.app350 import MAPS_TYPES

OWNERS = {"train": "our studio", "validation": "our company", "test": "our team"}
HEADINGS = [
    ("main", "<first>", "<what>", "1. Data that {owner} collects", "{owner} collects your name in edition {n}."),
    ("sub", "<third>", "<why>", "Why {owner} shares it", "Advertisers of {owner} get cookies in edition {n}."),
    ("main", "<region>", "<other:>", "California and {owner}", "Residents may write to {owner} about edition {n}."),
    ("main", "<error>", "<error>", "Oddments of {owner}", "Nothing more from {owner} in edition {n}."),
]


def write_corpora(root):
    for write in (write_app350, write_opp115, write_piextract, write_policyie, write_privcorpus):
        write(root)
    return root


def write_app350(root):
    def segment(text, *practices):
        notes = [{"practice": practice, "modality": modality} for practice, modality in practices]
        return {"segment_text": text, "annotations": notes}

    for number, (kind, owner) in enumerate(zip(("TRAINING", "VALIDATION", "TEST"), OWNERS.values(), strict=True)):
        segments = [
            segment(
                f"We collect your email address. So says {owner}.", ("Contact_E_Mail_Address_1stParty", "PERFORMED")
            ),
            segment(
                f"Advertisers collect cookies whenever the app shows you one of their ads. So says {owner}.",
                ("Identifier_Cookie_or_similar_Tech_3rdParty", "PERFORMED"),
            ),
            segment(f"We at {owner} never collect your location.", ("Location_1stParty", "NOT_PERFORMED")),
            segment(f"This page belongs to {owner}."),
        ]
        policy = {"policy_id": number, "policy_type": kind, "segments": segments * 5}
        write_text(root / "app350" / "annotations" / f"policy_{number}.yml", yaml.safe_dump(policy))
    words = {"Contact_E_Mail_Address": "email", "Identifier_Cookie_or_similar_Tech": "cookie", "Location": "location"}
    features = {
        "data_types": [
            {"practices": [f"{name}_1stParty"], "features": [words.get(name, "zzz")]} for name in MAPS_TYPES
        ],
        "modalities": {"PERFORMED": ["collect"]},
        "parties": {"FirstParty": [" we "], "ThirdParty": ["advertiser"]},
    }
    write_text(root / "app350" / "features.yml", yaml.safe_dump(features))


def write_opp115(root):
    for split, owner in OWNERS.items():
        collects = f'We at {owner} collect your ""name"". It helps {owner}. '
        rows = [(collects, "First Party Collection/Use"), (f"We encrypt the servers of {owner}. ", "Data Security")]
        write_rows(root / "opp115/splits/Majority" / f"{split}_dataset.csv", rows)


def write_piextract(root):
    folders = {"CollectUse_true": "COLLECT", "CollectUse_false": "", "Share_true": "", "Share_false": ""}
    for folder, label in folders.items():
        tags = ["O", "O", f"B-{label}", f"I-{label}", "O", "O"] if label else ["O"] * 6
        sentences = (zip(f"We collect your age on day{n}".split(), tags, strict=True) for n in (30, 31))
        text = "\n".join("".join(f"{word} _ _ {tag}\n" for word, tag in rows) for rows in sentences)
        write_text(root / "piextract/dataset" / folder / "validation.conll03", f"-DOCSTART- -X- O O\n\n{text}")


def write_policyie(root):
    tokens = f"We collect photos to improve {OWNERS['test']}".split()
    participants = ["O", "B-action", "B-data-collected.data-other", "O", "O", "O", "O"]
    clauses = ["O"] * 3 + ["B-purpose-argument.other"] + ["I-purpose-argument.other"] * 3
    for kind, labels in (("I", participants), ("II", clauses)):
        row = json.dumps({"tokens": tokens, "labels": labels})
        write_text(root / "policyie" / f"type_{kind}_slot_filling_test.json", row + "\n")


def write_privcorpus(root):
    folder = root / "privcorpus"
    columns = "decoder_heading ident_heading heading_map_index heading_type heading_content_part"
    for split, numbers in (("train", range(12)), ("test", range(12, 14))):
        listing = [("appid", "hash_name"), *((f"app{n}", f"hash{n}.txt") for n in numbers)]
        write_rows(folder / "Annotated_Data" / f"{split}_data.csv", listing)
        for n in numbers:
            rows, text = [[*columns.split(), "high_level_tag", "medium_level_tag"]], ""
            for level, practice, intent, *wording in HEADINGS:
                heading, body = (part.format(owner=OWNERS[split], n=n) for part in wording)
                rows.append([heading, heading, len(text), level, heading + body, practice, intent])
                text += f"{heading}\n{body}\n"
            write_rows(folder / "Annotated_Data/GPT5_zeroshot" / f"hash{n}_openai_sanitised.csv", rows)
            write_text(folder / "PP_Generic_TXT" / f"app{n}_policy.txt", text)


def write_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)

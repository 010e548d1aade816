"""The figures of the `domain` measure, and its weights. Usage: python benchmarks/domain.py DATA [PART ...]"""

import csv
import re
from collections import Counter

import numpy as np
import spacy
import srsly
import Stemmer
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import normalized_mutual_info_score
from stopwords import main, pipeline, row

from spacy_stopwordness.algorithms.stopwords.domain import TAGGED, UNTAGGED, common_words, signs_of_a_subject
from spacy_stopwordness.languages.stop_lists import stop_list
from spacy_stopwordness.words.lexicon import is_word, normalize
from spacy_stopwordness.words.segmentation import SENTENCE_ENDS

# The weights and the limits were chosen on these. Every other set is held out.
TUNING = (
    *("keyphrases/inspec-train", "keyphrases/semeval2010-train", "keyphrases/wikinews-fr", "keyphrases/news-ru"),
    *("keyphrases/duc2001-dev", "reviews/en", "reviews/de", "reviews/es"),
)
SUBJECT_RATE = 0.6  # a word is wholly a subject if it is in keyphrases this often, beside the average common word


class Labelled:
    """A set's texts, and the words of each of its reference keyphrases."""

    def __init__(self, data, name):
        documents = list(srsly.read_jsonl(data / f"{name}.jsonl"))
        self.texts = [document["text"] for document in documents]
        self.groups = [document.get("group") for document in documents]
        self.lang = documents[0].get("lang") or name[-2:]
        if name.startswith("terms"):  # a few long documents, read as pages
            self.texts = [page for text in self.texts for page in re.findall(r"(?s).{1,2500}\S*", text)]
            phrases = (data / f"{name}.terms.txt").read_text(encoding="utf-8").splitlines()
        else:
            phrases = [forms[0] for document in documents for forms in document["keyphrases"]]
        self.key = Stemmer.Stemmer("porter").stemWord if documents[0].get("stemmed") else str
        self.phrases = [{normalize(t.text, self.lang) for t in doc} for doc in spacy.blank(self.lang).pipe(phrases)]


def names_in(data, *folders):
    """Japanese is left out, since its tokenizer is an extra."""
    paths = [path for folder in folders for path in sorted((data / folder).glob("*.jsonl")) if path.stem != "ja"]
    return [f"{path.parent.name}/{path.stem}" for path in paths]


def added(data):
    """What `domain` adds to the function words, and the share of reference keyphrases that hold such a word."""
    row("set", "tuned on", "words added", "keyphrases with one", "the commonest added")
    for name in names_in(data, "keyphrases", "reviews", "terms"):
        labelled = Labelled(data, name)
        stops = pipeline(labelled.lang, measure="domain")[1].fit(labelled.texts)
        frequency = dict(zip(stops.counts.words, stops.counts["frequency"].tolist(), strict=True))
        words = sorted(sorted(stops.stop_words - stops.function_words), key=frequency.get, reverse=True)
        keys = set(map(labelled.key, words))
        share = np.mean([not keys.isdisjoint(phrase) for phrase in labelled.phrases])
        if labelled.key is not str:  # a stem stands for more words than were added: "make" for "making" too
            row(f"{name}, as its texts spell them", "yes", len(words), share_as_spelled(data, name, set(words)), "")
        row(name, "yes" if name in TUNING else "no", len(words), share, ", ".join(words[:12]))


def share_as_spelled(data, name, words):
    """The same share for stemmed keyphrases, each in its text's commonest spelling. One that is absent stays stems."""
    stemmer, held = Stemmer.Stemmer("porter"), []
    stems_of_words = set(stemmer.stemWords(words))
    for document in srsly.read_jsonl(data / f"{name}.jsonl"):
        text = re.findall(r"\w+", document["text"].lower())
        stems = stemmer.stemWords(text)
        for forms in document["keyphrases"]:
            phrase = re.findall(r"\w+", forms[0])
            starts = [
                at for at, stem in enumerate(stems) if stem == phrase[0] and stems[at : at + len(phrase)] == phrase
            ]
            spelled = Counter(tuple(text[at : at + len(phrase)]) for at in starts).most_common(1)
            held.append(bool(words.intersection(spelled[0][0]) if spelled else stems_of_words.intersection(phrase)))
    return np.mean(held)


def clusters(data):
    """NMI of k-means on TF-IDF with the texts' groups, over five seeds."""
    row("set", "domain", 'domain, base="language"', "spaCy's list", "max_df=0.5")
    with (data / "tickets/banking77.csv").open(encoding="utf-8", newline="") as file:
        row("tickets", *compare_lists("en", *zip(*list(csv.reader(file))[1:], strict=True)))
    reviews = [Labelled(data, name) for name in names_in(data, "reviews")]
    # Whole reviews are so easy to tell apart that their single sentences say more of a list.
    for unit, pattern in ("reviews", r"(?s).+"), ("sentences", rf"\w[^{SENTENCE_ENDS}\n]{{9,}}"):
        scores = []
        for labelled in reviews:
            pairs = zip(labelled.texts, labelled.groups, strict=True)
            parts = [(part, group) for text, group in pairs for part in re.findall(pattern, text)]
            scores.append(compare_lists(labelled.lang, *zip(*parts, strict=True)))
            row(f"{unit}, {labelled.lang}", *scores[-1])
        row(f"{unit}, mean", *np.mean(scores, axis=0))


def compare_lists(lang, texts, groups):
    nlp, stops = pipeline(lang, measure="domain")
    words = [[normalize(token.text, lang) for token in nlp.make_doc(text) if is_word(token.text)] for text in texts]
    learned, listed = stops.fit(texts).stop_words, stop_list(lang)
    cases = (learned, 1.0), (learned | listed, 1.0), (listed, 1.0), ((), 0.5)
    return [mutual_information(words, groups, *case) for case in cases]


def mutual_information(documents, groups, stop_words, max_df):
    kept = [[word for word in words if word not in stop_words] for words in documents]
    matrix = TfidfVectorizer(analyzer=list, min_df=2, max_df=max_df).fit_transform(kept)
    found = (KMeans(len(set(groups)), n_init=1, random_state=seed).fit_predict(matrix) for seed in range(5))
    return np.mean([normalized_mutual_info_score(groups, labels) for labels in found])


def weights(data):
    """The two logistic regressions, fitted anew. Each set counts the same."""
    tables, targets, shares = [], [], []
    for name in TUNING:
        labelled = Labelled(data, name)
        stops = pipeline(labelled.lang, measure="domain")[1].fit(labelled.texts)
        counts = stops.counts
        rows = common_words(counts, np.array([word not in stops.function_words for word in counts.words]))
        # Russian keyphrases are given in the nominative.
        stem = Stemmer.Stemmer("russian").stemWord if labelled.lang == "ru" else str
        in_phrases = Counter(stem(word) for phrase in labelled.phrases for word in phrase)
        keys, frequency = [stem(labelled.key(counts.words[row])) for row in rows], counts["frequency"][rows]
        same = np.unique(keys, return_inverse=True)[1]
        rates = np.array([in_phrases[key] for key in keys]) / np.bincount(same, frequency)[same]
        tables.append(signs_of_a_subject(counts, rows))
        targets.append((rates / np.average(rates, weights=frequency) / SUBJECT_RATE).clip(max=1))
        shares.append(np.sqrt(frequency) / np.sqrt(frequency).sum())
    target, share = np.concatenate(targets), 1000 * np.concatenate(shares)
    for names in TAGGED, UNTAGGED:
        columns = np.concatenate([np.array([table[name] for name in names]).T for table in tables])
        labels, weight = np.repeat([1, 0], len(target)), np.concatenate([share * target, share * (1 - target)])
        model = LogisticRegression(fit_intercept=False).fit(np.tile(columns, (2, 1)), labels, weight)
        print(dict(zip(names, model.coef_[0].round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main(__doc__, added, clusters, weights)

"""The package as users get it: built, installed outside the checkout, and found by spaCy in a new process."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import spacy
from conftest import ROOT, load_model

PACKAGE = "spacy_stopwordness"
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
LOOKUPS = {
    "factories": "list(map(spacy.blank('en').add_pipe, ['learned_stopwords', 'keyphrases', 'fractal_keywords']))",
    "tokenizers": "spacy.blank('en', config={'nlp': {'tokenizer': {'@tokenizers': 'spacy_stopwordness.letters.v1'}}})",
    "readers": "assert list(spacy.registry.readers.get('spacy_stopwordness.corpus.v1')(':demo:')(spacy.blank('en')))",
    "scorers": "assert callable(spacy.registry.scorers.get('spacy_stopwordness.keyphrase_scorer.v1')())",
}


def python(*arguments, cwd, path=()):
    """`path` comes before the checkout, so what is installed there is what runs."""
    search = os.pathsep.join([*map(str, path), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = os.environ | {"PYTHONPATH": search}
    result = subprocess.run([sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def package_files(root):
    files = (path for path in (root / PACKAGE).rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root).as_posix() for path in files}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(ROOT / PACKAGE, folder / PACKAGE)
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    python(*PIP, "wheel", "--no-deps", source, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    python(*PIP, "install", "--no-deps", "--target", folder, wheel, cwd=folder)
    return folder


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    return tmp_path


def test_the_wheel_holds_the_package_and_nothing_else(source, wheel):
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == package_files(source)


@pytest.mark.parametrize("group", LOOKUPS)
def test_spacy_finds_each_entry_point_by_itself(site, tmp_path, group):
    code = f"import spacy, sys; {LOOKUPS[group]}; print(sys.modules['{PACKAGE}'].__file__)"
    assert python("-c", code, cwd=tmp_path, path=[site]).startswith(str(site))


def test_other_users_of_spacy_load_nothing_heavy(site, tmp_path):
    code = "import spacy, sys; spacy.blank('en'); spacy.registry.cli.get_all(); print(*sys.modules)"
    loaded = set(python("-c", code, cwd=tmp_path, path=[site]).split())
    assert f"{PACKAGE}.cli.in_spacy" in loaded
    assert not loaded & {f"{PACKAGE}.components", f"{PACKAGE}.files", "sklearn", "dask", "altair", "pyarrow"}


def test_the_command_runs_by_name_and_under_spacy(site, tmp_path):
    for command in [site / "bin" / "stopwordness"], ["-m", "spacy", "stopwordness"]:
        assert python(*command, "learn", ":demo:", "--top", "1", cwd=tmp_path, path=[site]) == "the\n"


def test_it_installs_from_a_git_url(source, tmp_path):
    if not shutil.which("git"):
        pytest.skip("needs git")
    repository, site = shutil.copytree(source, tmp_path / "repository"), tmp_path / "site"
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m."],
    ):
        subprocess.run(["git", *command], cwd=repository, check=True, capture_output=True)
    python(*PIP, "install", "--no-deps", "--target", site, f"git+{repository.as_uri()}", cwd=tmp_path)
    assert package_files(site) == package_files(source)
    assert python("-m", PACKAGE, "keyphrases", ":demo:", "--collection", cwd=tmp_path, path=[site]).count("\n") > 10


def test_the_project_runs_on_a_folder_and_leaves_a_package(site, project, texts):
    corpus = project / "Zoë's texts"
    corpus.mkdir()
    for number, text in enumerate(texts[:20]):
        (corpus / f"{number}.txt").write_text(text, encoding="utf-16")
    python("-m", "spacy", "project", "run", "all", ".", f"--vars.corpus={corpus}", cwd=project, path=[site])
    output = project / "output"
    stops = spacy.load(output / "pipeline").get_pipe("learned_stopwords")
    assert stops.ranking == spacy.blank("en").add_pipe("learned_stopwords").fit(texts[:20]).ranking
    assert (output / "stopwords.txt").read_text("utf-8").splitlines() == stops.ranked_stop_words
    assert len((output / "keyphrases.jsonl").read_bytes().splitlines()) == 20
    assert json.loads((output / "metrics.jsonl").read_text())["size"] == len(stops.learned_words)

    package = output / "en_stopwordness_pipeline-0.1.0"
    assert "spacy-stopwordness" in str(json.loads((package / "meta.json").read_text())["requirements"])
    shutil.rmtree(corpus)
    python(*PIP, "install", "--no-deps", "--target", project / "packaged", package, cwd=project)
    code = "import spacy; doc = spacy.load('en_stopwordness_pipeline')('The kiln'); print(doc._.keyphrases[0].text)"
    assert python("-c", code, cwd=project, path=[site, project / "packaged"]) == "kiln\n"


def test_the_papers_config_learns_from_the_embedded_corpus(project, texts):
    python("-m", "spacy", "project", "run", "learn", ".", "--vars.config=paper", cwd=project)
    nlp = spacy.load(project / "output" / "pipeline")
    assert [token.text for token in nlp("don't")] == ["don", "'", "t"]
    assert nlp.get_pipe("learned_stopwords").counts.n_documents == len(texts)


def test_the_trained_config_keeps_the_tagger(project, texts):
    original = load_model("en_core_web_sm")(texts[0])
    python("-m", "spacy", "assemble", "configs/trained.cfg", "saved", cwd=project)
    doc = spacy.load(project / "saved")(texts[0])
    assert [(t.text, t.tag_, t.lemma_, t.dep_) for t in doc] == [(t.text, t.tag_, t.lemma_, t.dep_) for t in original]
    assert doc._.keyphrases
    assert any(token._.stopwordness for token in doc)

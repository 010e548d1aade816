import multiprocessing
import os
import socket
import subprocess
import sys

import pytest
import spacy

from spacy_stopwordness import parallel

distributed = pytest.importorskip("dask.distributed")
bags = pytest.importorskip("dask.bag")


def stop_words(measure="tdf"):
    return spacy.blank("en").add_pipe("learned_stopwords", config={"measure": measure})


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster


def dying_once(work, folder):
    """The work, but the worker that meets the third part exits, with the results that it holds."""

    def run(part):
        for name in "first", "second", "died":
            try:
                (folder / name).mkdir()
            except FileExistsError:
                continue
            if name == "died":
                os._exit(1)
            break
        return work(part)

    return run


def test_parts_come_in_order_and_docs_keep_their_annotation(texts):
    nlp = spacy.blank("en")
    doc = spacy.tokens.Doc(nlp.vocab, ["Wet", "clay"], pos=["ADJ", "NOUN"], lemmas=["wet", "clay"])

    def describe(part):
        return [item if isinstance(item, str) else [(t.text, t.pos_, t.lemma_) for t in item] for item in part]

    corpus = [*texts, doc, "", doc, *texts]
    found = list(parallel.parts(describe, iter(corpus), 2))
    assert len(found) > 2
    assert [item for part in found for item in part] == describe(corpus)


def test_processes_give_the_same_counts_under_spawn(texts, monkeypatch):
    monkeypatch.setattr(multiprocessing, "get_context", lambda *_, get=multiprocessing.get_context: get("spawn"))
    assert stop_words().fit(texts, processes=2).ranking == stop_words().fit(texts).ranking


def test_failures_name_their_cause(texts):
    with pytest.raises(ChildProcessError, match="worker process died"):
        list(parallel.parts(lambda part: os._exit(1), texts, 2))
    with pytest.raises(TypeError, match="Document 2 is int"):
        stop_words().fit(["clay", 3], processes=2)
    with pytest.raises(ValueError, match="from 1 to 256"):
        stop_words().fit(texts, processes=0)


@pytest.mark.parametrize("measure", ["tdf", "entropy", "trs", "function_words", "domain"])
def test_fit_takes_a_bag(texts, measure):
    import dask

    bag = bags.from_sequence(texts, npartitions=7)
    with dask.config.set(scheduler="threads"):
        fitted = stop_words(measure).fit(bags.concat([bag.filter(lambda text: False), bag]))
    assert fitted.ranking == stop_words(measure).fit(texts).ranking


def test_a_bag_on_a_cluster_outlives_a_worker(texts, cluster, tmp_path):
    bag = bags.from_sequence(texts, npartitions=8).map_partitions(dying_once(list, tmp_path))
    with distributed.Client(cluster):
        fitted = stop_words().fit(bag)
    assert (tmp_path / "died").exists()
    assert fitted.ranking == stop_words().fit(texts).ranking


def test_a_stream_on_a_cluster_outlives_a_worker(texts, cluster, tmp_path):
    phrases = spacy.blank("en").add_pipe("keyphrases")
    with parallel.cluster(cluster.scheduler_address) as processes:
        found = list(parallel.parts(dying_once(phrases.extract, tmp_path), iter(texts), processes))
    assert (tmp_path / "died").exists()
    assert [records for part in found for records in part] == phrases.extract(texts)


def test_a_missing_scheduler_is_named():
    import dask

    with pytest.raises(ValueError, match="a host and a port"), parallel.cluster("127.0.0.1"):
        pass
    with socket.socket() as silent, dask.config.set({"distributed.comm.timeouts.connect": "200ms"}):
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ConnectionError, match=address), parallel.cluster(address):
            pass


@pytest.mark.parametrize("command", [["learn", "--format", "scores"], ["keyphrases", "--idf", "--format", "csv"]])
def test_commands_take_a_scheduler(cluster, command):
    def run(*options):
        arguments = [sys.executable, "-m", "spacy_stopwordness", *command, ":demo:", *options]
        return subprocess.run(arguments, capture_output=True, check=True).stdout

    def finished():
        return sum(prefix.state_counts["memory"] for prefix in cluster.scheduler.task_prefixes.values())

    before = finished()
    assert run("--scheduler", cluster.scheduler_address) == run()
    assert finished() > before + 2

"""A real scheduler and two workers, each a process, on loopback."""

import multiprocessing

import pytest

import smallprint
from smallprint.corpus import worker_pools
from smallprint.store import Store
from tests.corpus.manifests import APK, labelled_apps, write_manifest

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # the scheduler opens this port even with no dashboard on it
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        yield cluster


def test_a_cluster_stores_what_the_pool_does(tmp_path, cluster):
    (tmp_path / "bad.apk").write_text("not a zip")
    manifest = write_manifest(tmp_path, [*labelled_apps(tmp_path, 12), {"apk": APK}, {"apk": "bad.apk"}])
    remote = smallprint.batch(manifest, engine="rules", scheduler=cluster.scheduler_address)
    local = smallprint.batch(manifest, engine="rules", workers=1, db=tmp_path / "local.db")
    assert (remote.stored, remote.failed, remote.failures) == (13, 1, local.failures)
    assert Store().digests() == Store(tmp_path / "local.db").digests()
    with distributed.Client(cluster, set_as_default=False) as client:
        executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
        children = client.run(multiprocessing.active_children)
    assert (len(executed), all(executed.values()), any(children.values())) == (2, True, False)


def test_the_run_outlives_a_dask_worker(tmp_path, cluster):
    stopped = []

    def stop_one(progress):
        if progress.stored and not stopped:
            stopped.append(cluster.workers[0].pid)
            cluster.workers[0].process.process._process.kill()

    manifest = write_manifest(tmp_path, labelled_apps(tmp_path, 30))
    summary = smallprint.batch(manifest, engine="rules", scheduler=cluster.scheduler_address, progress=stop_one)
    assert (summary.stored, len(stopped)) == (30, 1)


def test_a_lost_scheduler_ends_the_run_and_is_then_refused(tmp_path, cluster, monkeypatch):
    """Last, since it closes the cluster."""
    address = cluster.scheduler_address
    manifest = write_manifest(tmp_path, labelled_apps(tmp_path, 100))
    monkeypatch.setattr(worker_pools, "_CONNECT_SECONDS", 3)
    with pytest.raises(smallprint.InputError, match="scheduler was lost"):
        smallprint.batch(
            manifest, engine="rules", scheduler=address, progress=lambda now: now.stored and cluster.close()
        )
    assert Store().refs()
    monkeypatch.setattr(worker_pools, "_CONNECT_SECONDS", 0.2)
    with pytest.raises(smallprint.InputError, match="no Dask scheduler"):
        smallprint.batch(manifest, engine="rules", scheduler=address)

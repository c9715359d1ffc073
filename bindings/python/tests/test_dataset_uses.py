"""Data sets as researchers use them: in other readers, mixed, grown, and at other places."""

import io
import json
import shutil
from dataclasses import replace

import datasets
import fsspec
import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest
import sudokiln
from PIL import Image
from sudokiln import dataset
from test_dataset import EASY, VERSION_1, contents, table

VERSION_1_CALL = {"difficulty": "easy", "shard_size": 10, "test_share": 0.25, "steps": True}


def rows_by_reader(folder):
    loaded = datasets.load_dataset(str(folder))
    return {
        "datasets": [row for split in loaded.values() for row in split],
        "pandas": [row for _, row in pd.read_parquet(folder).iterrows()],
        "polars": pl.read_parquet(f"{folder}/*/*.parquet").to_dicts(),
    }


def test_every_reader_gives_rows_that_solve_under_their_own_rules(tmp_path):
    unusual = (
        "windoku",
        "overlap",
        "samurai",
        "butterfly",
        "flower",
        "sohei",
        "windmill",
        "gattai-8",
    )
    small = [name for name in sudokiln.catalogue()["variants"] if name not in unusual]
    mix = [{"size": 6, "variants": [name]} for name in small]
    mix += [{"variants": [name]} for name in unusual if name != "overlap"]
    mix += [{"box": (3, 2)}, {"size": 6, "grids": [(0, 0), (2, 3)]}, {}]
    mix += [{"size": 6, "variants": ["kropki"], "all_given": True}]
    options = {"steps": True, "effort": True, "pictures": True, "picture_width": 64}
    dataset.write(tmp_path, len(mix), mix=mix, shard_size=16, **options, **EASY)
    for reader, rows in rows_by_reader(tmp_path).items():
        assert sorted(row["mix_entry"] for row in rows) == list(range(len(mix))), reader
        for row in rows:
            solved = sudokiln.solve(row)
            assert (solved.status, solved.solution) == ("unique", row["solution"]), reader
            assert sudokiln.canonical_key(solved) == row["canonical_key"]
            assert (solved.rating, len(solved.steps)) == (row["rating"], row["step_count"])
            assert solved.techniques or reader == "datasets"


@pytest.mark.parametrize(("share", "splits"), [(0, ["train"]), (0.25, ["train", "test"])])
def test_datasets_gets_the_splits_that_have_rows(tmp_path, share, splits):
    # Some shards of two rows have an empty file.
    written = dataset.write(tmp_path, 20, seed="rows", shard_size=2, test_share=share)
    for streaming in (False, True):
        loaded = datasets.load_dataset(str(tmp_path), streaming=streaming)
        assert list(loaded) == splits
        for split in splits:
            expected = [puzzle.puzzle for puzzle in written.puzzles(split)]
            assert [row["puzzle"] for row in loaded[split]] == expected


def test_a_card_that_the_user_has_edited_stays(tmp_path):
    dataset.write(tmp_path, 3, **EASY)
    (tmp_path / ".huggingface.yaml").write_text("license: mit\n")
    dataset.write(tmp_path, 3, **EASY)
    assert (tmp_path / ".huggingface.yaml").read_text() == "license: mit\n"


@pytest.mark.parametrize("shard_size", [4, 100])
def test_a_mix_takes_turns_and_each_request_keeps_its_series(tmp_path, shard_size):
    levels = ["easy", "hard", "easy", "medium"]
    mix = [{"difficulty": level} for level in levels]
    options = {"size": 6, "seed": "mix", "test_share": 0, "shard_size": shard_size}
    written = dataset.write(tmp_path, 14, mix=mix, **options)
    rows = pd.read_parquet(tmp_path / "train")
    assert rows.difficulty.tolist() == (levels * 4)[:14]
    assert rows.mix_entry.tolist()[:4] == [0, 1, 0, 3]
    assert rows["index"].tolist()[:8] == [0, 0, 1, 0, 2, 1, 3, 1]
    for puzzle in written.puzzles():
        again = sudokiln.generate(seed="mix", index=puzzle.index, **puzzle.request)
        assert (puzzle.puzzle, puzzle.difficulty) == (again.puzzle, again.difficulty)


def test_a_mix_without_a_seed_resumes(tmp_path):
    mix = [{"difficulty": "easy"}, {"minimal": True}]
    first = dataset.write(tmp_path, 4, mix=mix)
    assert dataset.write(tmp_path, 4, mix=mix) == first == dataset.open(tmp_path)


def test_a_folder_grows_and_keeps_its_files(tmp_path):
    folder, options = tmp_path / "grown", {"shard_size": 10, **EASY}
    assert len(dataset.write(folder, 1, **options)) == 1
    dataset.write(folder, 25, grow=True, **options)
    before = contents(folder / "train")
    with pytest.raises(sudokiln.FolderError, match="grow=True"):
        dataset.write(folder, 40, **options)

    def stop(done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dataset.write(folder, 40, grow=True, on_progress=stop, **options)
    assert dataset.open(folder)
    with pytest.raises(sudokiln.FolderError, match="lacks 1"):
        len(dataset.open(folder))
    assert len(dataset.write(folder, 40, **options)) == 40
    assert before.items() < contents(folder / "train").items()
    dataset.write(tmp_path / "at-once", 40, **options)
    pd.testing.assert_frame_equal(table(folder), table(tmp_path / "at-once"))
    assert sum(datasets.load_dataset(str(folder)).num_rows.values()) == 40


def test_version_1_keeps_its_columns_as_it_grows_and_loads_in_every_reader(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "kept")
    before, columns = contents(folder), list(table(folder).columns)
    dataset.write(folder, 25, **VERSION_1_CALL)
    assert before.items() < contents(folder).items()
    grown = dataset.write(folder, 31, grow=True, **VERSION_1_CALL)
    assert json.loads((folder / "_manifest.json").read_text())["version"] == 2
    assert dataset.open(folder) == grown and list(table(folder).columns) == columns
    for rows in rows_by_reader(folder).values():
        assert sorted(row["index"] for row in rows) == list(range(31))


@pytest.mark.parametrize(
    ("variant", "columns"), [("diagonal", []), ("jigsaw", ["regions"]), ("killer", ["cages"])]
)
def test_a_variant_resumes_with_the_columns_of_version_1(tmp_path, variant, columns):
    expected = sudokiln.generate_many(3, size=6, variants=[variant], seed="kept", repeats=True)
    manifest = json.loads((VERSION_1 / "_manifest.json").read_text())
    manifest.update(request=expected[0].request, count=3, test_share=0, steps=None)
    (tmp_path / "_manifest.json").write_text(json.dumps(manifest))
    resumed = dataset.write(tmp_path, 3, size=6, variants=[variant], shard_size=10, test_share=0)
    assert list(table(tmp_path).columns)[9:] == ["canonical_key", *columns]
    assert [replace(puzzle, other={}) for puzzle in resumed.puzzles()] == expected


def test_version_2_opens_and_resumes(tmp_path):
    folder = shutil.copytree(VERSION_1.with_name("dataset-v2"), tmp_path / "kept")
    assert dataset.open(folder).missing() == [1]
    options = {"size": 6, "shard_size": 4, "test_share": 0.5, "effort": True}
    options.update(mix=[{"difficulty": "easy"}, {"variants": ["thermo"]}], steps=True, prose=False)
    resumed = dataset.write(folder, 6, **options)
    fresh = dataset.write(tmp_path / "fresh", 6, seed="kept", **options)
    assert len(resumed) == 6 and list(resumed.puzzles()) == list(fresh.puzzles())


def test_unrated_rows_hold_the_same_puzzles(tmp_path):
    dataset.write(tmp_path, 30, minimal=True, rate=False, effort=True, seed="bare")
    rows, expected = (
        table(tmp_path),
        sudokiln.generate_many(30, minimal=True, effort=True, seed="bare"),
    )
    assert not {"difficulty", "rating", "rating_exact", "techniques"} & set(rows.columns)
    for column in ("puzzle", "solution", "effort", "minutes"):
        assert rows[column].tolist() == [getattr(puzzle, column) for puzzle in expected]


def test_a_trace_has_columns_of_its_own_and_may_go_without_prose(tmp_path):
    written = dataset.write(tmp_path, 6, difficulty="hard", steps=True, prose=False, seed="trace")
    for _, row in table(tmp_path).iterrows():
        steps = sudokiln.explain(row.puzzle).steps
        bare = [{name: step[name] for name in step if name != "text"} for step in steps]
        assert json.loads(row.steps) == bare
        assert list(row.step_techniques) == [step["technique"] for step in steps]
        assert (row.step_count, row.step_rating) == (len(steps), max(it["rating"] for it in steps))
        assert len(sudokiln.transform(row, "any").steps) == len(steps)
    assert {step["text"] for puzzle in written.puzzles() for step in puzzle.steps} == {""}


def test_pictures_are_those_of_render(tmp_path):
    written = dataset.write(tmp_path, 3, size=4, pictures=True, picture_width=120, test_share=0)
    stored = [picture["bytes"] for picture in table(tmp_path).picture]
    assert stored == [sudokiln.render(puzzle, "png", width=120) for puzzle in written.puzzles()]
    assert datasets.load_dataset(str(tmp_path))["train"][0]["picture"].size == (120, 120)
    assert Image.open(io.BytesIO(stored[0])).format == "PNG"


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert dataset.write("~/x", 2).folder == dataset.open("~/x").folder == tmp_path / "home" / "x"
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


@pytest.mark.parametrize("scheme", ["memory", "file"])
def test_a_url_is_written_resumed_grown_and_read(tmp_path, monkeypatch, scheme):
    monkeypatch.chdir(tmp_path)
    url, options = f"{scheme}://{tmp_path}/bucket/x", {"shard_size": 4, **EASY}
    system = fsspec.filesystem(scheme)
    files = dataset.write(url, 10, **options).files("train")
    assert files[0] == f"{url}/train/000000000000-000000000003.parquet"
    system.pipe_file(files[1], b"PAR1")
    system.pipe_file(f"{url}/test/.sudokiln-unfinished-0", b"PAR1")
    assert dataset.open(url).missing() == [1]
    assert len(dataset.write(url, 12, grow=True, **options)) == 12
    assert not system.exists(f"{url}/test/.sudokiln-unfinished-0")
    assert sorted(puzzle.index for puzzle in dataset.open(url).puzzles()) == list(range(12))
    assert [path.name for path in tmp_path.iterdir()] == (["bucket"] if scheme == "file" else [])
    with pytest.raises(sudokiln.FolderError, match="neither empty"):
        dataset.write(f"{url}/train", 1)
    with pytest.raises(sudokiln.InvalidArgumentError, match="nonesuch"):
        dataset.write("nonesuch://bucket", 1)


def loaded_puzzles(folder):
    splits = datasets.load_dataset(str(folder)).values()
    return sorted(puzzle for split in splits for puzzle in split["puzzle"])


def test_the_cache_of_datasets_never_gives_other_rows(tmp_path):
    calls = [("a", 20, "one"), ("b", 20, "two"), ("a", 30, "one")]
    for parent, count, seed in calls:
        folder = tmp_path / parent / "same-name"
        written = dataset.write(folder, count, seed=seed, size=6, test_share=0.5, grow=True)
        assert loaded_puzzles(folder) == sorted(it.puzzle for it in written.puzzles())


def test_a_card_is_absent_while_its_folder_grows_unless_it_was_edited(tmp_path):
    card, seen = tmp_path / ".huggingface.yaml", []
    dataset.write(tmp_path, 3, **EASY)
    dataset.write(tmp_path, 4, grow=True, on_progress=lambda *_: seen.append(card.exists()), **EASY)
    assert seen == [False, False]
    edited = json.dumps({**json.loads(card.read_text()), "license": "mit"})
    card.write_text(edited)
    dataset.write(tmp_path, 5, grow=True, **EASY)
    assert card.read_text() == edited


def test_some_columns_of_a_row_are_enough_in_python_and_on_the_command_line(tmp_path, cli):
    mix = [{"variants": ["thermo"]}, {"variants": ["jigsaw"]}]
    dataset.write(tmp_path, 2, mix=mix, size=6, steps=True, **EASY)
    frame = table(tmp_path)
    for _, row in frame[["puzzle", "variants", "regions", "constraints", "steps"]].iterrows():
        solved = sudokiln.solve(row)
        assert solved.status == "unique" and len(solved.steps) == len(json.loads(row.steps))
    frame.to_json(tmp_path / "rows.jsonl", orient="records", lines=True)
    records = cli("solve", tmp_path / "rows.jsonl")
    assert [it["solution"] for it in records] == frame.solution.tolist()
    assert [it["techniques"] for it in records] == list(map(dict, frame.techniques))


def test_a_table_of_any_library_is_taken_by_its_rows(tmp_path):
    written = dataset.write(tmp_path, 3, size=6, variants=["thermo"], test_share=0, seed="rows")
    [file], puzzles = written.files("train"), list(written.puzzles())
    expected = [it.puzzle for it in sudokiln.transform_many(puzzles, "x")]
    request = {"size": 6, "variants": ["thermo"], "seed": "rows"}
    frames = [pd.read_parquet(file), pl.read_parquet(file), pq.read_table(file)]
    for frame in [*frames, pd.read_parquet(file, dtype_backend="pyarrow")]:
        assert sudokiln.score_many(frame, frame["solution"]) == [1, 1, 1]
        assert sudokiln.score_many(frame, frame) == [1, 1, 1]
        assert [it.puzzle for it in sudokiln.transform_many(frame, "x")] == expected
    for exclude in [*frames, frames[:1], file, written.files(), written.puzzles()]:
        assert sudokiln.generate_many(1, exclude=exclude, **request)[0].index == 3
    cells = pd.DataFrame([list(map(int, "1004040000102003"))])
    assert sudokiln.score_many(cells, ["1234342143122143"]) == [1]


def test_an_exclusion_that_cannot_be_read_says_why(tmp_path):
    (tmp_path / "cut.parquet").write_bytes(b"PAR1 and no more")
    with pytest.raises(sudokiln.UnreadableError, match=r"cut\.parquet cannot be read as a table"):
        sudokiln.generate_many(1, exclude=tmp_path / "cut.parquet")
    with pytest.raises(sudokiln.InvalidArgumentError, match=r"is a folder.*puzzles\(\)"):
        sudokiln.generate_many(1, exclude=tmp_path)


def test_an_option_without_effect_is_not_passed_over(tmp_path):
    for options in ({"picture_width": 512}, {"lang": "zh", "steps": True, "prose": False}):
        with pytest.raises(sudokiln.InvalidArgumentError, match=next(iter(options))):
            dataset.write(tmp_path, 1, **options)
    with pytest.warns(UserWarning, match="lang has no effect"):
        assert len(dataset.write(tmp_path, 1, lang="zh")) == 1


def test_a_column_of_keys_or_of_dates_does_not_change_how_a_row_is_read():
    puzzle = sudokiln.generate(seed="x", size=16, difficulty="easy", rate=False)
    from_zero = puzzle.puzzle.translate(str.maketrans("123456789ABCDEFG", "0123456789ABCDEF"))
    row = {"puzzle": from_zero, "canonical_key": "k", "added": pd.Timestamp("2030-01-01")}
    solved = sudokiln.solve(row, symbols="0-f")
    assert (solved.solution, solved.other["added"]) == (puzzle.solution, "2030-01-01T00:00:00")

"""What a library costs after its first refresh: pruning, removing feeds, and downloading."""

import json
import subprocess
import time
from pathlib import Path

from readers import Headlines, change, count, empty, wall_seconds


def prune(library: Headlines, probe: Path) -> tuple[float, float]:
    """Prunes all but a hundred articles while another process stars one. Returns its time, and the slowest star's."""
    change(library.file, f"UPDATE articles SET readAt = {time.time() - 100 * 86400} WHERE id > 100")
    with subprocess.Popen([probe, "stars", library.folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as stars:
        seconds = wall_seconds([*library.command, "refresh"])
        star_times = json.loads(stars.communicate()[0])
    assert count(library.file, "SELECT count(*) FROM articles") == 100
    return seconds, max(star_times)


def remove_most_feeds(library: Headlines) -> tuple[float, float]:
    """Removes nine feeds in ten. Returns the file's megabytes after a refresh, and after one a week later."""
    for number, address in enumerate(library.addresses):
        if number % 10:
            wall_seconds([*library.command, "remove", address])
    library.refresh()
    while_undoable = library.megabytes
    change(library.file, "UPDATE history SET expiresAt = expiresAt - 8 * 86400")
    library.refresh()
    assert count(library.file, "SELECT count(*) FROM articles") == library.expected / 10
    return while_undoable, library.megabytes


def download_everything(library: Headlines, site: str) -> None:
    """The articles are whole and have no pictures, so this saves only an icon for each feed."""
    change(library.file, f"UPDATE feeds SET iconURL = '{site}/pictures/icon' || id")
    # A text that happens to end in "read on" would have its invented site asked for the rest.
    change(library.file, "UPDATE articles SET url = NULL")
    wall_seconds([*library.command, "download"])
    assert count(library.file, "SELECT count(*) FROM downloadQueue") == 0


def save_starred_pictures(program: Path, folder: Path, site: str, articles: int) -> float:
    """Returns the time to save a picture of 50 KB for each of so many starred articles, on a budget of 1 MB."""
    library = Headlines(program, empty(folder), [f"{site}/gallery/{articles}"])
    library.refresh()
    wall_seconds([*library.command, "settings", "disk-budget", "1"])
    wall_seconds([*library.command, "star", *(str(number + 1) for number in range(articles))])
    seconds = wall_seconds([*library.command, "download"])
    assert len(list(folder.glob("pictures/*.jp*g"))) >= articles
    return seconds

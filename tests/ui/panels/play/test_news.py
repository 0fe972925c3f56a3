from types import SimpleNamespace

from rules import GAMES
from tests.support.room import start
from ui.feeds.scene import LogLine, Scene
from ui.panels.play.news import MOST_LETTERS, headline


def scene_of(*lines, seat=0):
    return Scene(SimpleNamespace(seat=seat), (), log=lines)


async def test_all_since_my_last_move_stays_until_i_act_and_a_time_out_stays_in_the_bar(room, game):
    host, ann = room.lobby(game, ["Ann"], bots=GAMES[game].player_counts[-1] - 1)
    host.hosting().set_timer(15)
    start(host, [ann])

    async def next_choice():
        while not ann.state().scene.view.moves:
            await room.clock.advance(1)
        await room.clock.advance(5)
        return ann.state().scene

    since = 0
    for _ in range(4):
        decision = ann.decision
        while ann.decision == decision:
            await room.clock.advance(1)
        scene = await next_choice()
        assert scene.news == scene.log[since:]
        (timed_out,) = (line.text for line in scene.news if line.seat == 0)
        assert timed_out.endswith("Time ran out.")
        words, left_out = headline(scene)
        assert timed_out in words
        assert scene.log[-1].text in words
        assert left_out >= sum(line.text not in words for line in scene.news)

        ann.play.move(str(scene.view.moves[0]), ann.decision)
        assert ann.state().scene.news == ()
        since = len(ann.state().scene.log)


def test_the_bar_has_the_last_rivals_whole_turn_and_counts_the_rest():
    own, bo, cy, again = LogLine(0, "Own."), LogLine(1, "Bo."), LogLine(2, "Cy."), LogLine(2, "Again.")
    assert headline(scene_of(bo, own)) == ("Own.", 0)
    assert headline(scene_of(cy, own, bo, cy, again)) == ("Cy. Again.", 1)
    assert headline(scene_of(own, bo, LogLine(0, "Hint.", is_note=True))) == ("Bo. Hint.", 0)
    long = LogLine(2, "x" * MOST_LETTERS)
    assert headline(scene_of(own, cy, long)) == (long.text, 1)


def test_a_watcher_has_the_last_line_alone():
    assert headline(scene_of(LogLine(1, "Bo."), LogLine(1, "Again."), seat=None)) == ("Again.", 0)
    assert headline(scene_of(seat=None)) == ("", 0)

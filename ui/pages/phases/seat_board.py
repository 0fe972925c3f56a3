"""The board of whichever seat a page is showing, with its tips and hints, or the cover in its place."""

from ui.games import SCREENS
from ui.games.controls import Controls
from ui.games.course import Tip
from ui.kit.assets import styles_of
from ui.kit.confirm import confirm
from ui.kit.elements import art, bind, box, button, fill, text
from ui.kit.js_components import Tips
from ui.kit.model import Source
from ui.kit.notices import attempt, refusals_shown
from ui.kit.waiting import while_connected
from ui.pages.phases.play import PlayFrame
from ui.panels.cover import cover, cover_button, covered_for, lookers, looks_while_waiting
from ui.tables.page_state import PageState
from ui.tables.session import Session


def seat_board(session: Session, page: Source[PageState], frame: PlayFrame) -> None:
    screens, is_first_game = SCREENS[page.value.game.name], not session.has_finished_before()
    with frame.advice:
        advice = box("contents")
    with frame.extras:
        extras = box("contents")

    def build(_: object) -> None:
        state = page.value
        advice.clear()
        extras.clear()
        if player := covered_for(state):
            cover(session, state, player)
            return
        decision = page.map(lambda state: state.decision)
        with box("contents") as holder:
            controls = Controls(holder, decision, lambda *tap: attempt(session.play, *tap), session.select)
            screens.phone(page.map(lambda state: state.dealt_scene), controls)
        if state.seat is None:
            with advice:
                if state.may_look:
                    looks_while_waiting(session, state)
            return
        with advice:
            if is_first_game or state.is_guided:
                _tips(session, page, controls, is_first_game=is_first_game)
            _hint_banner(page, controls)
            is_free = page.map(lambda state: not (state.has_hints and session.hint_costs_rating()))
            text("A hint makes this game unrated.", "remark", hidden=is_free)
            if state.lifted_for is not None:
                cover_button(session, state.players[state.seat])
        with extras:
            _hint_button(session, page)

    fill(frame.board, page.map(_showing), build)


def _showing(state: PageState) -> object:
    return (covered_for(state), lookers(state)) if state.seat is None else (state.seat, state.lifted_for)


def _tips(session: Session, page: Source[PageState], controls: Controls, *, is_first_game: bool) -> None:
    """A guided game's lessons come before the plain tips, and a hint takes the place of both."""
    name, screens = page.value.game.name, SCREENS[page.value.game.name]

    def useful(state: PageState) -> list[Tip]:
        scene = state.dealt_scene
        lessons = screens.course.tips(scene) if screens.course and state.is_guided else ()
        return [] if state.hint.move else [*lessons, *(screens.tips(scene.view) if is_first_game else ())]

    def sent(tip: Tip) -> dict[str, object]:
        lesson = {"title": tip.title, "about": tip.about, "stays": tip.move is not None} if tip.title else {}
        return {"key": f"{name}/{tip.key}", "text": tip.text, **lesson}

    tips = page.map(useful)
    shown = Tips(tips.map(lambda tips: [*map(sent, tips)]), page.map(lambda state: state.decision))
    if page.value.is_guided and (course := screens.course):
        art(styles_of("guided"), tag="style")
        # With the decision, since two turns running may ask for the same move.
        asked = page.map(lambda state: (state.decision, next((t.move for t in tips.value if t.move), None)))
        asked.watch(lambda asked: controls.lesson.set(asked[1]))
        progress = page.map(lambda state: (course.progress(state.dealt_scene), len(course.kinds)))
        bind(shown, game=page.value.game_id, taps=controls.next_taps, progress=progress)
        warning = "The game goes on from here, and “Hint” still helps."
        shown.on("skip", lambda: confirm("End the lessons", warning, session.skip_lessons), args=[])


def _hint_banner(page: Source[PageState], controls: Controls) -> None:
    hint = page.map(lambda state: state.hint)
    with box("banner hint", hidden=hint.map(lambda hint: not hint.move)):
        text(hint.map(lambda hint: hint.reason), tag="span", role="status", data_testid="hint")
        play = button("Play hint", classes="button primary", data_move=hint.map(lambda hint: hint.move))
    controls.tap(play, lambda: (move := controls.confirmed(hint.value.move)) and controls.play(move))
    hint.watch(lambda hint: controls.plan.set(hint.plan))
    hint.on_change(lambda hint: hint.move and controls.suggest(hint.move))


def _hint_button(session: Session, page: Source[PageState]) -> None:
    async def ask() -> None:
        with refusals_shown():
            async with while_connected():
                await session.ask_for_hint()

    button(
        "Hint",
        ask,
        hidden=page.map(lambda state: not state.has_hints),
        disabled=page.map(lambda state: state.hint.is_coming or not state.dealt_scene.is_own_turn),
    )

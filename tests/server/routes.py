"""Every route, and who may use it. A new route needs a line in `ROUTES`, and a new kind of part one in `parts_of`.

Each form is also sent twice, as its page serves it. One that needs more than that to do its work has a line in `SENT`.
"""

import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType

from cards.kinds.questions.services.photo_drafts import add_photo
from cards.kinds.questions.services.private_decks import set_private
from cards.models.content import Category, Question
from cards.models.fonz import FonzCard, FonzDeck
from cards.models.importing import ImportRun, SavedMapping
from cards.models.jobs import Job
from cards.models.people import Invitation
from cards.models.printing import PrintRun
from cards.models.quiz import SavedQuiz
from cards.models.review import Proposal
from cards.models.simulation import Simulation
from cards.models.trivia import TriviaDeck
from cards.models.undo import UndoStep
from cards.services.backup.download import downloads
from cards.services.balance.check_deck import check_deck
from cards.services.desk.upload_asset import upload_asset
from cards.services.history.item_values import save_changes
from cards.services.importing.import_file import import_file
from tests.balance.decks import ask, store, stored_deck
from tests.games.fonz.searches import kept_search
from tests.pictures.photos import photo_file
from tests.printing.tiny_fonts import font_file, tiny_font
from tests.review.bank import address
from tests.studio import PASSWORD

#: NOBODY, as a route's `look`, means that it takes only a POST. HOST is the room's own host, whom the walk leaves out.
ANYONE, WRITER, EDITOR, OWNER, HOST, NOBODY = range(6)


class Route(NamedTuple):
    #: The least that it takes to GET it, and to POST to it if that differs.
    look: int
    send: int | None = None


def post_only(role):
    return Route(NOBODY, role)


def _each(route, namespace, names):
    return {f"{namespace}{name}": route for name in names.split()}


def _model(name, *, add, change, delete, cell=None):
    pages = {"changelist": Route(WRITER), "history": Route(WRITER, change), "live": post_only(WRITER)}
    pages |= {"add": Route(add), "change": Route(WRITER, change), "delete": Route(delete)}
    pages |= {"cell": post_only(cell)} if cell else {}
    found = {f"admin:cards_{name}_{page}": route for page, route in pages.items()}
    return found | {f"admin/cards/{name}/<path:object_id>/": Route(WRITER)}


ROUTES = {
    **_each(Route(ANYONE), "", "front favicon admin:login studio:setup studio:setup_restore studio:join"),
    **_each(Route(ANYONE), "play:", "front new cover icons backdrop font board picture"),
    **_each(Route(ANYONE, HOST), "play:", "room tv invite replay"),
    **_each(Route(HOST), "play:", "host host_page results"),
    **_each(Route(WRITER), "admin:", "index search jsi18n app_list password_change password_change_done"),
    **_each(Route(WRITER), "admin:", "autocomplete view_on_site"),
    "admin:logout": post_only(ANYONE),
    "admin/(?P<url>.*)$": Route(WRITER),
    # A writer's change to an approved question or card is taken, as a proposal.
    **_model("question", add=WRITER, change=WRITER, delete=EDITOR, cell=WRITER),
    **_model("fonzcard", add=WRITER, change=WRITER, delete=EDITOR, cell=WRITER),
    **_model("category", add=WRITER, change=EDITOR, delete=EDITOR, cell=EDITOR),
    **_model("triviadeck", add=EDITOR, change=EDITOR, delete=EDITOR),
    **_model("fonzdeck", add=EDITOR, change=EDITOR, delete=EDITOR),
    "admin:cards_deck_changelist": Route(WRITER),
    # The desk
    **_each(Route(WRITER), "studio:", "app_index item asset category_names deck gallery icons"),
    **_each(Route(EDITOR), "studio:", "count_fitting new_deck redeal"),
    "studio:board": Route(WRITER, EDITOR),
    "studio:words": Route(WRITER, EDITOR),
    "studio:live_board": post_only(EDITOR),
    "studio:fit_board": post_only(EDITOR),
    "studio:upload_asset": post_only(WRITER),
    # Importing
    **_each(Route(WRITER), "studio:", "import import_template imports import_run import_rejected export exported"),
    **_each(post_only(WRITER), "studio:", "import_confirm import_discard"),
    "studio:import_mends": Route(WRITER),
    "studio:import_mend": post_only(EDITOR),
    # The walk's import and mapping are the editor's. A writer may do these to their own.
    **_each(post_only(EDITOR), "studio:", "import_undo forget_mapping"),
    # Balance and simulation
    **_each(Route(WRITER), "studio:", "check health in_play dismissed finding findings simulate simulation"),
    **_each(Route(EDITOR), "studio:", "tune tuning lost_cards lost_cards_start"),
    **_each(Route(EDITOR), "studio:", "builder built build_another fill_from_library"),
    **_each(post_only(EDITOR), "studio:", "built_offer choose_private"),
    **_each(post_only(EDITOR), "studio:", "dismiss bring_back give_effects swap_rows merge_questions merge_copies"),
    **_each(post_only(EDITOR), "studio:", "ask_with_options fill_cards make_ready picture_cards"),
    "studio:move_years": post_only(EDITOR),
    "studio:dating": Route(WRITER),
    "studio:photos": Route(WRITER),
    **_each(post_only(WRITER), "studio:", "add_photo remove_photos"),
    "studio:check_start": post_only(WRITER),
    # Printing
    **_each(Route(WRITER), "studio:", "deck_picture card_picture theme_picture"),
    **_each(Route(EDITOR), "studio:", "print print_preview prints print_made print_run print_file"),
    **_each(Route(EDITOR), "studio:", "printers calibration_sheet"),
    **_each(post_only(EDITOR), "studio:", "use_found_fonts print_remake print_forget printer_remove"),
    # Quizzes
    **_each(Route(WRITER, EDITOR), "studio:", "quizzes quiz"),
    # Review and people
    **_each(Route(WRITER), "studio:", "review deleted recent_steps"),
    **_each(Route(EDITOR), "studio:", "review_card review_changes review_returned"),
    **_each(post_only(EDITOR), "studio:", "review_decide review_undo restore_deleted undo"),
    "studio:review_revise": post_only(WRITER),
    "studio:people": Route(OWNER),
    **_each(post_only(OWNER), "studio:", "change_role password_link cancel_link"),
    # Collecting from guests
    **_each(Route(ANYONE), "collect:", "write entry card"),
    "collect:withdraw": post_only(ANYONE),
    "studio:collect": Route(EDITOR),
    "studio:collect_approve": post_only(EDITOR),
    # The server
    **_each(Route(WRITER), "studio:", "jobs job phones_arrival"),
    "studio:job_cancel": post_only(WRITER),
    **_each(Route(OWNER), "studio:", "backup backup_file restore_backup phones"),
}

#: These lead nowhere, whoever asks: the set-up is over, and the rest come with the admin but are not used.
DEAD_ENDS = {"studio:setup", "studio:setup_restore", "admin:autocomplete", "admin:view_on_site", "admin/(?P<url>.*)$"}
DEAD_ENDS |= {"admin:cards_category_live"}


class Sent(NamedTuple):
    #: What is typed into the form. Bytes are a file.
    typed: dict = {}
    #: Where the form is, if on no route's usual page: an address, or a function that sets the scene and gives one.
    page: str | Callable[[], str] = ""
    #: A route whose form is sent first. Without a `page`, this form is looked for in its answer.
    after: str = ""
    writes: bool = True


def _history_after(model, **change):
    def page():
        save_changes(item := model.objects.first(), change, None, "")
        return address(item, "history")

    return Sent(page=page)


def _report_with_a_font_to_use():
    Path(os.environ["CARDSTUDIO_FONTS"], "cuneiform.ttf").write_bytes(font_file(tiny_font("𒀀")))
    check_deck(deck := stored_deck([store(ask("What is 𒀀?", "Water", 1990), "Art")], each=1))
    return f"/admin/decks/{deck.slug}/check/"


def _report_with_remedies():
    options = {"wrong": ["Mars", "Venus"]}
    asked = [("Which planet is the setting of Frank Herbert's Dune?", "Arrakis"), ("Who wrote Dune?", "Frank Herbert")]
    asked += [("Who painted Guernica?", "Picasso")] * 2 + [("Which of these has rings?", "Saturn")]
    asked += [("Who directed the 1990 film “Miller's Crossing”?", "Joel Coen")]
    questions = [store(ask(*one, 1990), "Bikes" if n % 2 else "Apples") for n, one in enumerate(asked)]
    Question.objects.filter(answer="Saturn").update(**options)
    Question.objects.filter(answer="Arrakis").update(picture=upload_asset(photo_file(), "picture"))
    check_deck(deck := stored_deck(questions))
    return f"/admin/decks/{deck.slug}/check/"


def _report_with_a_blank_card():
    deck = FonzDeck.objects.get(slug="fonz")
    FonzCard.objects.create(deck=deck, text="Collect $2.")
    check_deck(deck)
    return "/admin/decks/fonz/check/"


def _undated_question():
    return f"/admin/dating/?at={store(ask()).pk}"


def _unwritten_photo():
    deck = stored_deck(each=1)
    add_photo(deck, photo_file(), User.objects.first())
    return f"/admin/decks/{deck.slug}/photos/"


def _settings_with_offers():
    return address(stored_deck([store(ask("Owls hoot.", "True"))]))


def _import_with_a_repeat():
    import_file(b"question,answer\nWer war das?,Er\nWer war das,Er", run := ImportRun(name="zweimal.csv"))
    return run.get_absolute_url()


def _builder_with_a_private_deck():
    set_private({stored_deck([store(ask())]).pk: True})
    return "/admin/builder/"


def _spare_category():
    return f"/admin/cards/category/?q={Category.objects.create(name='Leer')}"


def _tuning_with_an_offer():
    return f"/admin/decks/fonz/tune/{kept_search(FonzDeck.objects.get(slug='fonz')).pk}/"


_READS = Sent(writes=False)
_SECRET = "a-longer-pass-phrase"

SENT = {
    **_each(_READS, "admin:cards_", "question_live fonzcard_live category_live triviadeck_live fonzdeck_live"),
    **_each(_READS, "studio:", "live_board upload_asset setup restore_backup export"),
    **_each(Sent({"text": "Wer?", "answer": "Er"}), "admin:cards_", "question_add question_change"),
    **_each(Sent({"title": "Neu"}), "admin:cards_", "fonzcard_change triviadeck_change fonzdeck_change"),
    **_each(Sent({"name": "Neu"}), "admin:cards_", "category_add category_change"),
    **_each(Sent({"field": "status", "value": "draft"}), "admin:cards_", "question_cell fonzcard_cell"),
    "admin:cards_category_cell": Sent({"field": "name", "value": "Neu"}),
    **_each(Sent({"action": "retire"}), "admin:cards_", "question_changelist fonzcard_changelist"),
    "admin:cards_category_changelist": Sent({"action": "delete"}, page=_spare_category),
    "admin:cards_fonzcard_add": Sent({"title": "Neu"}, page="/admin/cards/fonzcard/add/?deck=fonz"),
    "admin:cards_question_history": _history_after(Question, notes="Neu"),
    "admin:cards_category_history": _history_after(Category, name="Neu"),
    "admin:cards_triviadeck_history": _history_after(TriviaDeck, title="Neu"),
    "admin:login": Sent({"username": "eddie", "password": PASSWORD}),
    "admin:password_change": Sent({"old_password": PASSWORD, "new_password1": _SECRET, "new_password2": _SECRET}),
    "studio:join": Sent({"username": "pat", "password1": _SECRET, "password2": _SECRET}),
    "studio:new_deck": Sent({"title": "Neu"}, page="/admin/new-deck/?kind=copy"),
    "studio:import": Sent({"text": "question,answer\nWer?,Er"}),
    **_each(Sent(after="studio:import"), "studio:", "import_run import_confirm import_discard"),
    "studio:simulate": Sent({"games": 2}, page="/admin/decks/fonz/simulate/"),
    "studio:tune": Sent({"games": 200}, page="/admin/decks/fonz/tune/"),
    "studio:lost_cards_start": Sent({"title": "Neu"}),
    "studio:lost_cards": Sent({"do": "own"}, page="/admin/decks/fonz/lost-cards/"),
    "studio:tuning": Sent(page=_tuning_with_an_offer),
    "studio:choose_private": Sent({"was": ""}, page=_builder_with_a_private_deck),
    "studio:printers": Sent({"name": "Unten", "back_x": 1, "back_y": 0}),
    **_each(
        Sent(page=_report_with_remedies), "studio:", "swap_rows merge_copies ask_with_options fill_cards picture_cards"
    ),
    "studio:give_effects": Sent(page=_report_with_a_blank_card),
    "studio:use_found_fonts": Sent(page=_report_with_a_font_to_use),
    "studio:make_ready": Sent(page=_settings_with_offers),
    "studio:import_mend": Sent(page=_import_with_a_repeat),
    "studio:dating": Sent({"year": "1994"}, page=_undated_question),
    "studio:photos": Sent({"text": "Wer?", "answer": "Er"}, page=_unwritten_photo),
    "studio:add_photo": _READS,
    "studio:quiz": Sent({"do": "remove_round"}, after="studio:quizzes"),
    "studio:remove_photos": Sent(page=_unwritten_photo),
    "studio:move_years": Sent(page=_report_with_remedies),
    "studio:review_decide": Sent({"decision": "return", "comment": "Warum?"}),
    "studio:review_revise": Sent(page="/admin/review/returned/", after="studio:review_decide"),
    "collect:write": Sent({"contributor": "Oma", "text": "Wer?", "answer": "Er"}),
    "collect:entry": Sent({"answer": "Sie"}, after="collect:write"),
    "collect:withdraw": Sent(after="collect:write"),
    "studio:review_undo": Sent(after="studio:review_decide"),
}


def parts_of(studio, user):
    """What goes into an address, by the part's name. Under a route's name, or its start, what that route needs."""
    room, finding = studio.room, studio.finding
    models = {"question": studio.question, "fonzcard": studio.card, "category": studio.question.category}
    models |= {"triviadeck": studio.closed, "fonzdeck": studio.fonz}
    ids = {name: {"pk": row.pk, "object_id": row.pk} for name, row in models.items()}
    export = Job.objects.filter(service__endswith="export_to_storage").last()
    export.pk, export.user = uuid.uuid4(), user
    export.save()
    usual = {
        "slug": "closed",
        "uuid": studio.question.uuid,
        "name": studio.picture,
        "kind": "picture",
        "key": finding.key,
        "level": finding.level,
        "code": finding.code,
        "token": studio.invitation,
        "job_id": Job.objects.create(title="Mine", user=user).pk,
        "run_id": PrintRun.objects.get().pk,
        "mapping_id": SavedMapping.objects.get().pk,
        "printer_id": studio.printer.pk,
        "proposal_id": Proposal.objects.get().pk,
        "user_id": studio.writer.pk,
        "link_id": Invitation.objects.get().pk,
        "quiz_id": SavedQuiz.objects.get_or_create(deck=studio.closed, name="Freitag", plan={"rounds": []})[0].pk,
        "step_id": UndoStep.objects.get().pk,
        "number": 1,
        "side": "back",
        "part": "card",
        "app_label": "cards",
        "content_type_id": ContentType.objects.get_for_model(studio.question).pk,
        "object_id": studio.question.pk,
        "url": "nothing/",
    }
    return usual, {
        **{f"admin:cards_{name}_": parts for name, parts in ids.items()},
        **{f"admin/cards/{name}/": parts for name, parts in ids.items()},
        "studio:import": {"run_id": ImportRun.objects.get().pk},
        "studio:exported": {"job_id": export.pk},
        "studio:simulation": {"slug": "fonz", "key": Simulation.objects.get().pk},
        "studio:tun": {"slug": "fonz"},
        "studio:lost_cards": {"slug": "fonz"},
        "studio:print_made": {"job_id": Job.objects.get(service__endswith="print_job").pk},
        "studio:built": {"job_id": Job.objects.get(service__endswith="run_build").pk},
        "studio:backup_file": {"name": downloads()[0].name},
        "collect:": {"link": studio.contribution.collection.link, "number": studio.contribution.pk},
        "play:": {"slug": "fonz", "code": room.code, "snapshot": room.snapshot_id, "number": 1},
        "play:board": {"drawing": "juke-box", "number": 40},
        "studio:theme_picture": {"theme": "plain"},
        "play:font": {"name": "lilita"},
    }

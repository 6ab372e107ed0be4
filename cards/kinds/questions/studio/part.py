"""The studio's pages for questions."""

from django.urls import include, path

from cards.admin.studio_parts import KindStudio, Link, Tab
from cards.kinds.questions.studio import builder, builder_library, categories, category_names, mending, questions  # noqa: F401 (model admins)
from cards.kinds.questions.studio.collect import approve, collect
from cards.kinds.questions.studio.dating import dating
from cards.kinds.questions.studio.guide import QuestionGuide
from cards.kinds.questions.studio.photos import add_photo, photos, remove_photos
from cards.kinds.questions.studio.redeal import redeal
from cards.models.content import Question
from cards.services.roles import Role

STUDIO = KindStudio(
    model=Question,
    find_item=lambda uuid, slug: Question.objects.filter(uuid=uuid).first(),
    gallery_template="kinds/questions/gallery.html",
    urls=[
        path("decks/<slug:slug>/redeal/", redeal, name="redeal"),
        path("decks/<slug:slug>/check/", include(mending.urlpatterns)),
        path("decks/<slug:slug>/collect/", collect, name="collect"),
        path("decks/<slug:slug>/collect/approve/", approve, name="collect_approve"),
        path("decks/<slug:slug>/photos/", photos, name="photos"),
        path("decks/<slug:slug>/photos/add/", add_photo, name="add_photo"),
        path("decks/<slug:slug>/photos/remove/", remove_photos, name="remove_photos"),
        path("dating/", dating, name="dating"),
        path("category-names/", category_names.suggest, name="category_names"),
        path("builder/", builder.builder, name="builder"),
        path("builder/<uuid:job_id>/", builder.builder, name="built"),
        path("builder/<uuid:job_id>/build/", builder.build_offer, name="built_offer"),
        path("builder/private/", builder.choose_private, name="choose_private"),
        path("decks/<slug:slug>/another/", builder.build_another, name="build_another"),
        path("decks/<slug:slug>/library/", builder_library.fill, name="fill_from_library"),
    ],
    tabs=[Tab("collect", "Collect", "studio:collect", Role.EDITOR)],
    guide=QuestionGuide(),
    check=mending.CHECK_PAGES,
    links=[
        Link("Questions", "quiz", "admin:cards_question_changelist", also=("/admin/dating/",), is_main=True),
        Link("Categories", "category", "admin:cards_category_changelist"),
        Link("Deck builder", "auto_awesome", "studio:builder", Role.EDITOR),
    ],
)

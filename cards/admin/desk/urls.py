from django.urls import path, re_path

from cards.admin.desk import addresses, assets, boards, gallery, new_deck, words

urlpatterns = [
    path("items/<uuid:uuid>/", addresses.item, name="item"),
    re_path("^assets/new/(?P<kind>picture|font)/$", assets.upload, name="upload_asset"),
    path("assets/<str:name>", assets.asset, name="asset"),
    path("new-deck/", new_deck.new_deck, name="new_deck"),
    path("decks/<slug:slug>/", addresses.deck, name="deck"),
    path("decks/<slug:slug>/board/", boards.board, name="board"),
    path("decks/<slug:slug>/board/live/", boards.live_board, name="live_board"),
    path("decks/<slug:slug>/words/", words.words, name="words"),
    path("decks/<slug:slug>/gallery/", gallery.gallery, name="gallery"),
]

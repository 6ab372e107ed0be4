from django.urls import path

from cards.play import art, front, game_pages, room

app_name = "play"
urlpatterns = [
    path("", front.front, name="front"),
    path("new/<slug:slug>/", front.new, name="new"),
    path("new/<slug:slug>/board.svg", art.cover, name="cover"),
    path("art/icons.svg", art.icons, name="icons"),
    path("art/backdrop.svg", art.backdrop, name="backdrop"),
    path("art/<slug:name>.ttf", art.font, name="font"),
    path("art/<slug:snapshot>/<slug:drawing>-<int:number>.svg", art.board, name="board"),
    path("art/<slug:snapshot>/pictures/<str:name>", art.picture, name="picture"),
    path("<str:code>/", room.own, name="room"),
    path("<str:code>/tv/", room.tv, name="tv"),
    path("<str:code>/invite/", room.invite, name="invite"),
    path("<str:code>/host/", room.host, name="host"),
    path("<str:code>/host/<int:number>/", game_pages.host_page, name="host_page"),
    path("<str:code>/results/<int:number>.xlsx", game_pages.results, name="results"),
    path("<str:code>/replay/<int:number>/", room.replay, name="replay"),
]

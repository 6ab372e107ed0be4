"""Django's settings. `docs/hosting/server.md` lists the environment variables that they read."""

from datetime import timedelta
from pathlib import Path

from cardstudio import environment as env
from cardstudio.home import open_home, secret_key

env.refuse_misspelt()
HOME = open_home()

# A checkout keeps templates/ and fixtures/ beside this package, and a wheel inside it.
_PACKAGE = Path(__file__).resolve().parent
_SHIPPED = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STARTER_DECKS = _SHIPPED / "fixtures"

DEBUG = False
SECRET_KEY = env.secret("CARDSTUDIO_SECRET_KEY") or secret_key(HOME)

#: Where the whole studio is reached through a proxy, if it is.
STUDIO_URL = env.origin("CARDSTUDIO_URL", env.text("CARDSTUDIO_URL"))
_addresses = env.address_settings(
    studio_url=STUDIO_URL, public_url=env.origin("CARDSTUDIO_PUBLIC_URL", env.text("CARDSTUDIO_PUBLIC_URL")), lan=False
)
#: Whether other machines of the network are served, and the address that only guests use. `serve` may change both.
LAN: bool = _addresses["LAN"]
PUBLIC_URL: str = _addresses["PUBLIC_URL"]
ALLOWED_HOSTS: list[str] = _addresses["ALLOWED_HOSTS"]
CSRF_TRUSTED_ORIGINS: list[str] = _addresses["CSRF_TRUSTED_ORIGINS"]

if STUDIO_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = STUDIO_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "cards",
    "unfold",
    "unfold.contrib.filters",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_tasks",
    "django_tasks_db",
    "simple_history",
]
MIDDLEWARE = [
    "cardstudio.middleware.health",
    "cardstudio.middleware.pause_for_restore",
    "cards.play.poll.answer_polls",
    "cardstudio.middleware.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "cardstudio.middleware.stack_room",
    "cardstudio.middleware.content_security_policy",
    "cardstudio.middleware.browsers_time_zone",
    "cardstudio.count_once.CountOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "simple_history.middleware.HistoryRequestMiddleware",
    "cardstudio.middleware.RefusalPage",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "cardstudio.urls"
WSGI_APPLICATION = "cardstudio.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "cards.admin.server.phones.phones_context",
            ],
            "builtins": ["cardstudio.saying", "cardstudio.page_text"],
        },
    }
]

DATABASES = {"default": env.database(HOME)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
STORAGES = {
    "default": env.storage(HOME),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = env.time_zone("CARDSTUDIO_TIME_ZONE")
#: Otherwise the studio's pages use the browser's.
TIME_ZONE_IS_CHOSEN = bool(env.text("CARDSTUDIO_TIME_ZONE"))

# A board editor, or a page of questions edited in the list, posts more than Django's 1,000 fields.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
# Pasted text. Uploaded files have their own limits.
DATA_UPLOAD_MAX_MEMORY_SIZE = 20 * 1024 * 1024

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
LOGOUT_REDIRECT_URL = "admin:login"
CSRF_FAILURE_VIEW = "cardstudio.error_pages.expired_form"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# By name and address together, so that one guesser locks out neither a whole club nor the owner at home.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "cards.services.rate_limit.household_of_request"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_CALLABLE = "cardstudio.error_pages.locked_out"
AXES_ENABLE_ADMIN = AXES_VERBOSE = False
AXES_DISABLE_ACCESS_LOG = True

# Every page of the studio loads them all, so a rule needs a class that names its part.
_STYLESHEETS = (
    "studio",
    "desk/forms",
    "desk/framing",
    "desk/lists",
    "desk/themes",
    "review/review",
    "review/home",
    "importing/importing",
    "printing/printing",
    "balance/charts",
    "balance/check",
    "kinds/questions/check",
    "kinds/questions/collect",
    "kinds/questions/dating",
    "kinds/questions/photos",
    "games/quiz/planning",
    "games/trivia/heat_map",
    "desk/icons",
    "desk/words",
    "simulation/simulation",
)
UNFOLD = {
    "SITE_TITLE": "Card Studio",
    "SITE_HEADER": "Card Studio",
    "SITE_ICON": f"{STATIC_URL}cards/icon.svg",
    "SITE_FAVICONS": [{"rel": "icon", "type": "image/svg+xml", "href": f"{STATIC_URL}cards/icon.svg"}],
    # Functions, since the theme tries to import each string that it is given, on every page.
    "STYLES": [lambda request, name=name: f"{STATIC_URL}cards/{name}.css" for name in _STYLESHEETS],
    "SIDEBAR": {"navigation": "cards.admin.navigation.sidebar"},
    "DASHBOARD_CALLBACK": "cards.admin.home.home_page",
    "SITE_URL": None,
}

_LEVEL = env.choice("CARDSTUDIO_LOG_LEVEL", ("debug", "info", "warning", "error"), "warning").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "cardstudio.log_lines.LogFormatter",
            "format": "{asctime} {levelname} {name} [{process}] {message}",
            "style": "{",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "cards": {"level": _LEVEL},
        "cardstudio": {"level": _LEVEL},
        # A wrong address, a stale move or a short queue of requests is no cause to alarm someone at a terminal.
        "django": {"handlers": [], "level": "WARNING" if _LEVEL in ("DEBUG", "INFO") else "ERROR"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # It announces each Ctrl-C as a warning.
        "django_tasks_db": {"level": "ERROR"},
    },
}

from django.urls import path

from cards.admin.server import backup, jobs, phones, restore, setup

urlpatterns = [
    path("setup/<str:token>/", setup.setup, name="setup"),
    path("setup/<str:token>/restore/", setup.setup_restore, name="setup_restore"),
    path("backup/restore/", restore.restore_page, name="restore_backup"),
    path("backup/", backup.backup_page, name="backup"),
    path("backup/<slug:name>.zip", backup.backup_file, name="backup_file"),
    path("phones/", phones.phones_page, name="phones"),
    path("phones/arrival/", phones.arrival, name="phones_arrival"),
    path("jobs/", jobs.job_list, name="jobs"),
    path("jobs/<uuid:job_id>/", jobs.job_page, name="job"),
    path("jobs/<uuid:job_id>/cancel/", jobs.job_cancel, name="job_cancel"),
]

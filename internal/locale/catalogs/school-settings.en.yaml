# The school's settings, the retention period, backups and the disk.
school.settings: Settings
school.saved-meanwhile: "Saved in the meantime:"
zone.label: Time zone
zone.now: At the school it is now {{.now}}.
zone.unset: "None is set, so the school keeps the server’s time: {{.now}}."
zone.detail: Reports, due dates and the puzzle of the day go by this clock. A change moves no due date.
zone.device: "Use this device’s:"
retention.label: Erase archived classes
retention.never: Never
retention.months:
  one: After {{.n}} month
  other: After {{.n}} months
retention.years:
  one: After {{.n}} year
  other: After {{.n}} years
retention.detail: The period runs from when a class was archived. Its pupils and all their work go with it, for good. Admins and its teachers are first warned for at least {{.n}} days, counted from when one of them sees the warning.
retention.warning:
  one: An archived class will be erased, with its pupils and all their work.
  other: "{{.n}} archived classes will be erased, with their pupils and all their work."
retention.not-before: on or after {{.date}}
retention.others: The others ({{.count}})
retention.keep: In the settings of a class that you teach, you can download its data, or keep it by unticking Archived.
retention.change: Change how long the school keeps classes
retention.this-class: If it stays archived, it will be erased on or after {{.date}}, with its pupils and all their work.
contact.label: Whom to ask about privacy
contact.detail: A name or an office, and how to reach them. Anyone can read this on the privacy page.
health.title: Backups and disk
health.last-backup: "Last backup: {{.when}}."
health.no-backup: There is no backup in the server’s folder of backups.
health.backups-on: The server makes one each day that it runs, and keeps the latest {{.days}}. They are beside the database, so copy them somewhere else too.
health.backups-off: This server was started with daily backups turned off.
health.backup-failed: The daily backup failed. Tell whoever runs the server.
health.cause: "The server tries again every ten minutes. The latest try failed with:"
health.disk: "Database: {{.used}}. Free on the disk: {{.free}}."
health.disk-low: "The server’s disk is nearly full, with {{.free}} left. Free some space: once it is full, pupils’ work or the backups cannot be saved."
size.kilobytes: "{{.size}} kB"
size.megabytes: "{{.size}} MB"
size.gigabytes: "{{.size}} GB"
refused.time-zone: That time zone is not known. Give a region and a city in English, with their capitals, such as Africa/Nairobi.
refused.retention: Choose one of the periods in the list.
refused.contact: Say whom to ask in plain text, in at most 200 characters.
refused.setting-changed: "Nothing was saved: a setting that you changed was also changed while this page was open. Save again to replace it with yours."
audit.setting.time-zone: Set the time zone
audit.setting.retention: Set the months for which archived classes are kept
audit.setting.keep-all: Turned off the erasing of archived classes
audit.setting.privacy-contact: Changed whom to ask about privacy
audit.erase.warned: Warned that an archived class will be erased
audit.erase.expired: Erased an archived class at the end of the retention period

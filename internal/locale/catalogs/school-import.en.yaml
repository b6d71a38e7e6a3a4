# A whole school's import, and a new year.
school.import: Import
done.school-imported: The school’s list is saved.
done.school-imported-partly: The school’s list is saved, except for the rows that you did not answer. Import it again to answer them.
audit.import.school: Imported the school’s list
audit.import.new-year: Started a new year
audit.import.school-class: Changed a class’s pupils by the school’s list
audit.import.moved-out: Moved pupils out of a class by a list
audit.import.class-ended: Archived a class for a new year
audit.sharing.listed: Gave a class to a teacher by the school’s list
preview.moving-count: "Moving here with their work: {{.count}}"
preview.move-and-add: Move and add the pupils

school-list.class: Class
school-list.teacher: Teacher
school-list.too-large: That file is too large. The school’s list can be up to 5 MB, or 50 MB once it is unpacked.
school-list.too-many: That list is too long. It can have up to 10,000 pupils and 1,000 classes, in 20,000 rows of a table or 200,000 of each file in a zip.
school-list.no-class-column: We found no column of classes. The list needs a header row, with “Class” over each pupil’s class.
school-list.no-name-column: We found no column of pupils’ names. Head it “Name”.
school-list.no-pupils: That list has no pupil who is in a class now. Check that it is for this year or the next.
school-list.bundle-files: A OneRoster zip needs users.csv, classes.csv and enrollments.csv, and this one lacks at least one. Upload any other list as CSV or xlsx, with no zip.
school-list.bundle-twice: That zip holds more than one export. Zip only the one that you want.
school-list.bundle-columns: A file in that zip lacks a heading in its first row. users.csv needs sourcedId, givenName and familyName; classes.csv needs sourcedId and title; enrollments.csv needs classSourcedId, userSourcedId and role.
school-list.bundle-broken: That zip is damaged, has a password, or holds a file that is not whole CSV. Export it again, with no password.
school-list.bundle-resaved: That zip has a date that is not year first, as in 2027-07-31, or an id that is rounded, as in 2.027E+11. Export it again, and do not save its files from a spreadsheet.
school-list.skip-no-class: In no class
school-list.skip-same-id: The same school id as an earlier row
school-list.doubt-status: Some pupils have a status that we do not know, so we kept them. Take any who have left out of the list.
school-list.doubt-no-ids: Not every pupil has a school id. One who has none is known by name in their own class, and we ask before moving them.
school-list.doubt-row-numbers: Many pupils share an id, so we took that column for row numbers and left it out.
school-list.doubt-enrolments: Some enrolments name a person or a class that is not in the zip. We left those out.
school-list.doubt-changes-only: This zip says that it holds only changes, so a pupil who is missing from it is not taken to have left. A full (bulk) export is safer.

school-import.title: Import every class
school-import.file: The school’s list
school-import.file-detail: CSV or Excel (.xlsx) with the columns Name and Class, and if you have them Student ID and Teacher. Or a OneRoster zip. Of a pupil we keep the name, the school id and the class.
school-import.paste: Or paste rows from a spreadsheet
school-import.purpose: What is this list for?
school-import.update: Update this year’s classes
school-import.update-detail: Makes any new classes, and adds and moves pupils. Nobody is removed.
school-import.new-year: Start a new year
school-import.new-year-detail: Archives the old classes. Returning pupils move to their new class, with their work and their cards.
school-import.year: For a new year, its name
school-import.year-name: Give the new year a name of up to 80 characters, such as 2027-28. Nothing is saved.
school-import.year-unchosen: You named a new year, but did not choose “Start a new year”. Choose it, or clear the name.
school-import.this-year: "This year: {{.name}}"
school-import.started: "Started: {{.date}}"
school-import.will-start: This starts the year “{{.name}}”.
school-import.export-first: "Work moves with each pupil, so the old classes’ reports will no longer show it. Teachers who want those reports should export them first."
school-import.no-change: This list changes no class and no pupil.
school-import.questions: The same child, or another?
school-import.questions-detail: Each of these rows has a known pupil’s name or id, but not both. A row with no answer is left out, and we ask again at the next import.
school-import.questions-new-year: Answer before you start the year. A returning pupil whose row is left out stays in an archived class, and cannot sign in until a later import moves them.
school-import.same-names: "Where I give no answer and just one pupil has the name, it is the same child (rows: {{.count}})"
school-import.no-answer: No answer yet
school-import.same-as: The same child as {{.name}}
school-import.more: "Not shown: {{.count}}. Save, then import the list again to see more."
school-import.teachers: "Teachers to match with an account: {{.count}}"
school-import.teachers-detail: The account that you choose will teach their classes, and see those pupils’ work. Later imports remember your choice.
school-import.nobody: Nobody yet
school-import.new-class: New class
school-import.new: New
school-import.moved: Move in
school-import.stay: Stay
school-import.column: "“{{.heading}}”: {{.use}}"
school-import.start: Start the new year
school-import.save: Save every class
school-import.stale: Classes or pupils have changed since that preview, so this is a new one. Nothing is saved yet.
school-import.class-too-full: That list would put more than 500 pupils in one class. Check its column of classes. Nothing is saved.
school-import.year-needs-all: That zip holds only changes. A new year needs a full (bulk) export.
school-import.many-moves: "This list moves most pupils, so nothing is saved. If it is last year’s, export a new one. If it is next year’s, use --new-year NAME. To store it as it is, use --allow-many-moves."
school-import.same-classes: "This looks like this year’s list: nearly every pupil is in the class that they are in now. Nothing is saved. Leave out --new-year or, if your classes keep their names, add --allow-same-classes."

school-report.many-moves: "This list moves most pupils. If it is next year’s, start a new year with it instead: otherwise they join classes that still have last year’s assignments."
school-report.same-classes: "This looks like this year’s list: nearly every pupil is in the class that they are in now. A new year would still archive those classes, and end their codes and assignments."
school-report.second-class: This list makes a second class called “{{.name}}”, since it does not look like the one that is here. Check that it is this year’s list.
school-report.started-already: The year “{{.name}}” has been started already, so this list archives nothing.
school-report.in-class: "{{.name}} ({{.class}})"
school-report.move: "{{.name}}, from {{.from}} to {{.class}}"
school-report.known-as: "{{.name}}, known here as {{.other}}"
school-report.made: "New classes: {{.count}}"
school-report.stay: "Pupils who stay: {{.count}}"
school-report.added: "New pupils: {{.count}}"
school-report.added-detail: Each needs a card, which their teacher prints.
school-report.moved: "Pupils who move: {{.count}}"
school-report.moved-detail: They keep their work, their card and their pictures.
school-report.leavers: "Leavers, not in this list: {{.count}}"
school-report.not-returned: "Pupils still in the old classes: {{.count}}"
school-report.leavers-detail: An import erases nobody. They stay in their class with their work, and can sign in unless it is archived or their teacher removes them. If the school has set a retention period, it applies to archived classes.
school-report.untaught: "Classes with no teacher: {{.count}}"
school-report.untaught-detail: Nobody can print their cards until an admin, or a later import, gives them a teacher.
school-report.joining: "Teachers who join a class: {{.count}}"
school-report.joining-detail: "They will see its pupils’ work."
school-report.kept-off: "Teachers who were taken off a class: {{.count}}"
school-report.kept-off-detail: "The list still names them, but does not put them back. The class’s teachers can, in its settings."
school-report.closed: "Classes in the list that are archived: {{.count}}"
school-report.closed-detail: They stay archived, so their pupils cannot sign in.
school-report.renamed: "Listed under another name: {{.count}}"
school-report.renamed-detail: We took them for the same child. They keep the name that they have here, which their teacher can change.
school-report.same-id: "Pupils who share a school id: {{.count}}"
school-report.same-id-detail: Their names differ, so we took them for different children.
school-report.removed: "Removed by their teacher: {{.count}}"
school-report.removed-detail: They stay out of this class until their teacher puts them back.
school-report.repeats: "Second rows for one pupil: {{.count}}"
school-report.repeats-detail: Another row is the same pupil, as after a merge, so these are left out.
school-report.ended: "Classes to archive: {{.count}}"
school-report.ended-detail: Their codes stop working, and games that their teachers arranged stop. A teacher can open one again in its settings.
school-report.several: "Listed in several classes: {{.count}}"
school-report.several-detail: Here a pupil is in one class. These go to the one that is shown.
school-report.unlisted: "Classes that are not in this list: {{.count}}"
school-report.unlisted-detail: They stay open.
school-report.skipped: "Rows skipped: {{.count}}"
school-report.skipped-detail: These add and move nobody. In a zip, they are rows of users.csv.

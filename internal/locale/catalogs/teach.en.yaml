# The teacher's pages.
format.moment: "{{.day}} {{.month}}, {{.time}}"

teach.demo: This is a demonstration. Its pupils are simulated, and nothing is kept after the server stops.
teach.sign-in: Sign in
teach.sign-in-title: Teachers, sign in
teach.sign-in-help: No account, or a forgotten password? Ask whoever looks after Mancala here for a link.
teach.no-teacher: There is no teacher yet. The server printed a set-up link when it started. Open that link to make the first account.
teach.sign-out: Sign out
teach.username: Username
teach.password: Password
teach.new-password: New password, at least {{.least}} characters
teach.classes: Classes
teach.your-classes: Your classes
teach.new-class: Name of a new class
teach.create-class: Create class
teach.archived: Archived
teach.account: Account
teach.sure: I understand that this cannot be undone
welcome.set-up: Set up Mancala
welcome.set-up-lead: You are the first teacher here. You will be able to invite others and reset their passwords.
welcome.invite: Welcome to Mancala
welcome.invite-lead: Choose a username and a password. No email is needed.
welcome.reset: Choose a new password
welcome.reset-lead: This signs you out everywhere else.
welcome.first-password: Choose a password
welcome.first-password-lead: Your school account will still let you in. This signs you out everywhere else. After ten minutes, start again from Account.
welcome.go: Save and sign in
welcome.save: Save the password
account.teachers: Teachers
account.invite: Invite a teacher
account.reset: Reset password
account.link: Give this link to that teacher. It works once, within seven days.
account.change: Change your password
account.old: Your password now

class.size:
  one: 1 pupil
  other: "{{.n}} pupils"
class.tabs: This class
class.progress: Progress
class.pupils: Pupils
class.lessons: Assign
class.settings: Settings
class.show-code: Show code
class.cards: Print cards
class.notes: Notes for home
class.removed: Removed
class.is-archived: This class is archived, so its pupils cannot sign in. Settings can bring it back.
class.is-closed: The class code is closed, so pupils can sign in only with their cards.
class.moved: The cards were printed for {{.old}}, but the address is now {{.new}}. Print them again.
class.loopback: "Other devices cannot reach Mancala yet: it answers on this computer only. Start it again with “--addr :8080” before you print cards."

import.title: Add pupils
import.paste: Paste or type names, one to a line
import.upload: Or upload a class list
import.upload-detail: CSV, TSV or Excel (.xlsx), as your school’s system exports it. We keep each pupil’s name and school id, and nothing else.
import.preview: Preview
import.preview-file: Preview the file
import.check: Check the list. Nothing is saved yet.
import.new-count: "New: {{.count}}"
import.known-count: "Already here: {{.count}}"
import.skipped-count: "Rows skipped: {{.count}}"
import.skipped: Skipped row
import.why: Why
import.status: What happens
import.known: Already here as {{.name}}
import.returning: Comes back as {{.name}}, who was removed
import.reread: Use these columns
import.again: Use another list

cards.title: Sign-in cards
cards.how: "{{.class}}. Scan this card, or type its code at {{.address}}"
cards.printed: I have printed new cards
note.title: To the family of {{.name}}
note.text: We are learning mancala, a game of counting and planning. To play at home, scan this card with a phone or tablet, or go to {{.address}} and type its code. It is free, with no adverts and no chat. The teacher sees your child’s answers and games. Please keep the card safe, since it signs your child in.

assign.lead: Pupils see what you tick first. Everything else stays open to them.
assign.due: Due (optional)
assign.due-for: Due date for {{.lesson}}

settings.name: Class name
settings.open: The class code works
settings.pictures: Pupils tap their three pictures to sign in
settings.archived: Archived (kept, but nobody can sign in)
settings.language: Pupils’ language
settings.device-language: As on each device
settings.speech: Read aloud to pupils without being asked
settings.sign-in: Signing in
settings.sign-in-detail: A new code stops the old code and link from working. Cards are not affected.
settings.new-code: Change the code
settings.sign-out: Sign everyone out
settings.share: Add co-teacher
settings.unshare: Take {{.name}} off this class
settings.unshare-detail: "{{.name}} will no longer see this class or its pupils. A teacher who stays on it can add them again."
settings.data: This class’s data
settings.data-detail: One file with every pupil’s name, answers and games.
settings.erase: Erase this class
settings.erase-detail: This erases the class and all its pupils, with their answers and games. To keep them, archive it instead.

report.empty: Paste a list of names, or upload a spreadsheet
report.help-now: Needs help now
report.all-well: Nobody is stuck just now. This page updates by itself.
report.stuck: "{{.n}} wrong answers at step {{.step}} of “{{.lesson}}”"
report.locked-out: Keeps tapping the wrong sign-in pictures
report.grid: Lessons, {{.date}}
report.assigned: Assigned
report.mistakes: Commonest mistakes
report.drawn: Each board is a question that was answered wrongly. The blue numbers show where the pupil thinks the seeds fall.
report.answers:
  one: It fits 1 recent answer.
  other: It fits {{.n}} recent answers.
report.no-believers: Nobody is making it again and again.
cell.not-started: Not started
cell.working: Working
cell.needs-help: Needs help
cell.done: Done
sheet.name: Name
sheet.stars: Stars
sheet.active: Last answer
sheet.beliefs: Repeated mistakes
export.print: Print
export.csv: CSV
export.xlsx: Excel
export.whole: Export everything

belief.counts-start: Counts the starting pit
belief.clockwise: Sows the wrong way round
belief.skips-own-store: Jumps over their own store
belief.feeds-other-store: Sows into the other store
belief.passing-earns-turn: Thinks that passing the store earns a turn
belief.captures-wrong-side: Captures from the other side
belief.forgets-sweep: Forgets the last sweep
belief.first-out-wins: Thinks that running out first wins
belief.stops-before-relay: Stops before a relay
tip.counts-start: Cover the emptied pit with a hand, and say “one” at the next pit.
tip.clockwise: "Trace the lap with a finger first: along my row, towards my store."
tip.skips-own-store: Chant “one for me” each time the hand reaches their own store.
tip.feeds-other-store: Put a lid on the other store, and hop over it together.
tip.passing-earns-turn: Hold the last seed up and ask, “Where does this one land?”
tip.captures-wrong-side: "Ask two things of the last pit: “Was it empty? Is it mine?”"
tip.forgets-sweep: Tidy up before counting. Every seed left goes home to its own side’s store.
tip.first-out-wins: Play an ending where the first one out loses, and count both stores.
tip.stops-before-relay: At every landing ask, “Is my seed alone?” If not, pick them all up.

pupil.pictures: Pictures
pupil.card: Card code
pupil.speech: Read aloud
pupil.as-class: As the class
pupil.speech-on: Always
pupil.speech-off: On request
pupil.language-for: Language for {{.name}}
pupil.speech-for: Reading aloud for {{.name}}
pupil.new-pictures: New pictures
pupil.void-card: Void this card
pupil.edit: Rename, move, merge, remove or export
pupil.rename: Rename
pupil.move-to: Another class
pupil.move: Move
pupil.remove: Remove from class
pupil.restore: Put back
pupil.is-removed: This pupil has been removed and cannot sign in. Their work is kept.
pupil.reset: Reset a lesson
pupil.reset-detail: This erases this pupil’s answers and stars in one lesson, and nothing else.
pupil.erase: Erase this pupil
pupil.erase-detail: This erases the pupil’s name, answers and games. A game with someone else stays theirs, without the name.
pupil.beliefs: Repeated mistakes
pupil.lesson: Lesson
pupil.attempts: Latest answers
pupil.no-attempts: None yet.
pupil.when: When
pupil.question: Question
pupil.answer: Answer
pupil.result: Result
pupil.step: "{{.lesson}}, step {{.step}}"
pupil.withdrawn-step: "{{.lesson}}, a step since replaced"
pupil.more: More answers
pupil.games: Games
answer.side-s: Me
answer.side-n: The other player
answer.side-draw: A draw
answer.store-s: Own store
answer.store-n: Other store
answer.pit-s: Own pit {{.number}}
answer.pit-n: Other pit {{.number}}
verdict.right: Right.
verdict.wrong: Wrong.
verdict.shown: Was shown the answer.
verdict.hints:
  one: After 1 hint.
  other: After {{.n}} hints.
verdict.fits: Fits “{{.rule}}”.
verdict.passed: Was not sure.

certificate.title: Certificate
certificate.heading: Mancala certificate
certificate.text:
  one: For earning 1 star in these lessons
  other: For earning {{.n}} stars in these lessons
certificate.where: "{{.class}}, {{.date}}"
certificate.teacher: Teacher
certificate.not-yet: A certificate is ready once this pupil has finished a lesson.

done.saved: Saved.
done.imported: The list is saved. Next, print the cards or show the code.
done.code: The class has a new code.
done.signed-out: Everyone is signed out.
done.erased: Erased.
done.password: Your password is changed.
done.password-added: You now have a password too.
done.pictures: These are the new pictures. The card’s code still works, but print it again to show them.
done.moved: Moved, with all their progress. Their card still works.
done.reset: The lesson is reset.

refused.username: A username is 2 to 64 letters, digits, spaces, dots or hyphens.
refused.username-taken: Someone has that username. Choose another.
refused.password: A password is 8 to 200 characters.
refused.wrong-password: That username and password do not match.
refused.not-your-password: That is not your current password. Nothing was changed.
refused.no-teacher: No teacher has that username.
refused.date: Write a date with the year first, such as 2027-03-31.
refused.draft-gone: That preview has expired. Paste or upload the list again.
refused.link: This link has been used, cancelled or replaced, or has expired. Ask for a new one.
refused.not-sure: Tick the box to confirm. Nothing was changed.
refused.admin-only: Only an admin can do that.
refused.no-public-address: Notes for home need a public address. Start Mancala with “--base-url”.
refused.last-teacher: A class needs at least one teacher.

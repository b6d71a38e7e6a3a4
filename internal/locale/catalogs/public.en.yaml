# The public pages on privacy and accessibility. Each sentence is a claim about this server or its tests.
nav.about: About this site
privacy.title: Privacy
privacy.lead: What this server stores, who sees it and for how long. This is a description, not a certification or legal advice.
privacy.demo: This is a demonstration with simulated pupils. Its data is deleted when the server is stopped.
privacy.ask: Whom to ask
privacy.nobody-named: Nobody has been named for this server. Ask the class's teacher, or whoever gave you this address.
privacy.rights: A class's teacher can correct a pupil's name, give you a copy of their record, or erase it. A guest can erase their own player.
privacy.stored: What is stored
privacy.stored-pupil: A pupil's name, school id and class, with any earlier names and classes. Their animal, sign-in pictures and card code, and their settings for language and reading aloud.
privacy.stored-work: "Their work, with the time of each piece: answers, hints and likely mistakes in lessons and puzzles, the moves and results of games, and badges. The seeds and board that they chose."
privacy.stored-class: A class's name, settings and school year, its teachers past and present, groups, assignments, units and tournaments. Each pupil's latest mark of here or gone, and answers to the teacher's latest question.
privacy.stored-guest: A guest is anyone who answers or plays without a class. Their work is stored too, with a nickname and an animal if they choose them, and whether a pupil has said that it is not theirs. Someone who only reads pages leaves nothing on the server.
privacy.stored-teacher: A teacher's username, role, last sign-in and own puzzles, and what the school's class list calls them. Open invitations. If a teacher has linked a school account, its id and email address.
privacy.stored-secrets: "Passwords, sessions, one-time links and a guest's code for another device, each only as a hash: a scrambled form that can be checked but not read."
privacy.stored-school: The school's settings, each time that an admin joined a class, and an audit log of what staff did, such as signing in, importing, exporting and erasing. The log names no child.
privacy.not-stored: Mancala does not ask for a child's email address, birth date, photo or voice. An uploaded class list is only held in memory, and any such columns are not saved unless chosen as the name or school id. Network addresses are only counted in memory, to slow guessing and flooding.
privacy.device: On your device, cookies and the browser's storage remember who is signed in, the last class and pupil, the page to return to, and settings such as language and sound. One marks the device, to count wrong codes.
privacy.seen: Who sees it
privacy.seen-teachers: A class's teachers see all that is stored about its pupils, and can export and print it. Other teachers do not. No teacher sees a guest's work, unless a pupil claims it as theirs or it is a game with a pupil.
privacy.seen-admins: Admins see the staff, the audit log, each class's name and size, and pupils' names and school ids when they import lists or list leavers. To see pupils' work they join the class, which its teachers are shown. They can also reset a teacher's password, which is logged.
privacy.seen-classmates: Classmates see each other's first name, initials and animal, who is here, the games that they play together, and tournament places unless the teacher hides them. Anyone else who joins a game by its link sees the animal and the moves.
privacy.seen-code: Anyone with an open class's code sees its pupils' first names, initials and animals. A pupil's card, or the code and their pictures, signs in as them. If the teacher turns pictures off, the code is enough.
privacy.seen-operator: Whoever runs the server can read its database and backups, which Mancala does not encrypt, and may keep network logs of their own. Unless this page's address starts with https, the connection is not encrypted either.
privacy.others: Other services
privacy.no-tracking: Pages load nothing from any other site. There is no advertising, tracking or chat, and nothing is sent to Mancala's makers.
privacy.voices: Reading aloud uses the browser's voices. It uses an online one if the teacher chose it, or if the device's own are missing, robotic or fail. The browser then sends the words, which may include first names, to that voice's maker.
privacy.provider: Teachers can sign in through {{.host}}. That service learns when they do, and tells this server their id, name and email address. Mancala sends it nothing about pupils.
privacy.no-provider: This server uses no outside sign-in service.
privacy.kept: How long this server keeps it
privacy.classes-stay: Pupils and their work are kept until a teacher erases them. Removing a pupil or archiving a class erases nothing.
privacy.classes-expire: An archived class is erased, with its pupils and their work, after {{.period}}. That waits until staff have had a warning for {{.warning}}, so it can be later. Other pupils, even removed ones, are kept until a teacher erases them.
privacy.guests-stay: A guest is kept until they erase their player.
privacy.guests-expire: A guest is erased after {{.period}} without playing.
privacy.staff-stay: A teacher's account is kept until an admin removes it. Their username stays in the audit log, which does not expire.
privacy.backups: The server is set to make a backup each day that it runs, and to keep those of {{.period}}. Erased data stays in them until they are replaced.
privacy.no-backups: This server makes no daily backups. Any earlier ones, and a copy made before each upgrade, stay until someone deletes them.
privacy.copies: Erasing does not reach exports, printouts or other copies that staff have made, or a database that a restore replaced. A game with someone else stays theirs, without the name.
privacy.sessions: A pupil is signed out after {{.pupil}}. A teacher is signed out after {{.idle}} without use, or {{.longest}} in all. A device forgets its guests after {{.guest}} without use.
privacy.hours:
  one: "{{.n}} hour"
  other: "{{.n}} hours"
privacy.days:
  one: "{{.n}} day"
  other: "{{.n}} days"
privacy.months:
  one: "{{.n}} month"
  other: "{{.n}} months"
a11y.title: Accessibility
a11y.lead: What was tested, and what was not. All the tests are automatic. Nobody has audited or certified Mancala, and it does not claim to conform to a standard.
a11y.using: Ways to use it
a11y.use-keys: With a keyboard, Tab and Enter reach and press every answer. On a board, 1 to 6 play a pit, the arrows move round it, B reads it to a screen reader, and Escape skips the animation.
a11y.use-speech: The speaker button reads a child's page aloud, if the device has a voice for the language. Each lesson step also shows its task in pictures.
a11y.use-settings: Pages follow the device's settings for dark mode and reduced motion. No answer or move has a countdown.
a11y.tested: What was tested
a11y.tested-rules: "Each kind of page is checked in Chromium by axe-core, with its rules for WCAG 2.2 levels A and AA: in light at a laptop's size, and in light and dark at a phone's. Such a tool finds only some barriers."
a11y.tested-keys: The main course's lessons, puzzles and a whole game are finished by keyboard alone. After each answer, the test checks the focus and the words offered to screen readers.
a11y.tested-fit: "Each kind of page is checked for words that are cut off, in the longest language: at the sizes of phones, tablets and a laptop, at 320 pixels wide, and in the room that 200% zoom leaves."
a11y.tested-motion: With reduced motion, no seed flies across the board.
a11y.tested-no-reading: A simulated child who reads nothing finishes the basic lessons, by following the pointing hand and guessing.
a11y.tested-speech: Reading aloud is checked with stand-ins for browsers' voices.
a11y.tested-browsers: "Lessons and games are also played in three other ways: without scripts; in Firefox and WebKit; and in Chromium without the features that old tablets lack."
a11y.untested: What was not tested
a11y.untested-people: No child, teacher or disabled person has taken part in testing.
a11y.untested-aids: No real screen reader or voice has been listened to. Braille displays, switches, voice control, magnifiers and high-contrast modes are untried.
a11y.untested-staff: Teachers' pages have not been worked through by keyboard alone, and exported files have not been checked for accessibility.
a11y.untested-devices: Nothing has been tried on a real tablet, phone or printer.
a11y.untested-languages: The translations that come with Mancala are model-made, and no native speaker has read them.
a11y.barrier: If something is in your way
a11y.tell: Tell the class's teacher, or whoever runs this server. Say which page it was, and what device or aid you use.

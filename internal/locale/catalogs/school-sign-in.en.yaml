# The school's own sign-in.
sso.sign-in: Sign in with your school account
sso.accept: Join with your school account
sso.accept-lead: Use your school account, or choose a username and a password.
sso.shared-device: On a shared device, sign out of your school account too when you finish.
sso.or-password: Or with a password
sso.leaving: On the way to your school's sign-in
sso.continue: Continue
sso.account: Your school account
sso.linked: You can sign in with your school account.
sso.linked-elsewhere: You are linked to a sign-in service that this server no longer uses.
sso.link-lead: Link it, and you can sign in with either it or your password.
sso.link: Link your school account
sso.current: Your Mancala password
sso.unlink-lead: Unlinking leaves you with your password alone, and signs you out on other devices.
sso.unlink: Unlink
sso.no-password: You have no password here. Add one, and you can get in when the school's sign-in is down. You will be asked for your school account first.
sso.first-password: Add a password
sso.ask-for-reset: You have no password, so you cannot sign in again. Ask an admin for a link to choose one.
done.sso-linked: Your school account is linked.
done.sso-unlinked: Your school account is no longer linked.
refused.sso-off: This server is not set up for school accounts.
refused.sso-down: The school's sign-in is not answering. Passwords still work, or try again later.
refused.sso-failed: The school's sign-in did not work. Try again. If it keeps failing, the server's log says why.
refused.sso-cancelled: The school's sign-in was cancelled, or does not allow that account to use Mancala.
refused.sso-expired: That sign-in has been used, took too long, or began in another browser. It changed nothing this time.
refused.sso-address: School accounts work only at this address of Mancala. Try again here.
refused.sso-signed-out: The teacher who began that has since signed out. Nothing was changed.
refused.first-password: This page works only while its teacher is signed in on this device. Nothing was changed.
refused.sso-stranger: That school account is not linked to a teacher here. Sign in with your password and link it under Account, or ask an admin for an invitation.
refused.sso-name-in-use: A teacher here has that address as their username. If that is you, sign in with your password and link it under Account. If not, or if you have no password, ask an admin for a link.
refused.sso-taken: That school account is already linked to a teacher here. Nothing was changed.
refused.sso-not-yours: That is not the school account that you are linked to.
refused.sso-only-way-in: Your school account is your only way in. Add a password first.
refused.sso-domain: Give one domain, the part of an address after the @, such as staff.example.org.
school.sign-in: Sign-in
sso.provider: The school's provider
sso.answers: It answered just now. Only a sign-in can show that the secret is right.
sso.silent: It did not answer as it should just now. Passwords still work.
sso.issuer: Its address (issuer)
sso.return: The redirect address to register with it
sso.who: Who gets in
sso.closed: Only teachers who were invited, or whose school account is linked.
sso.open: Anyone whose address the provider confirms at {{.domain}} can become a teacher here.
sso.domain: Open to everyone at this domain (empty for nobody)
sso.domain-warning: Do not open a domain at which pupils have addresses too. A new teacher sees no class until one is shared with them. A removed teacher could come back as a new one, so disable them instead.
sso.save: Save
sso.ways: How each teacher signs in
sso.way-both: School account or password
sso.way-school: School account only
sso.way-password: Password only
sso.way-disabled: Disabled
sso.way-none: No way in. Reset their password.
sso.teachers-account: School account
sso.take-off: Unlink it if it is not this teacher’s, or if someone else can use it. That signs them out everywhere. Their password is not changed.
sso.take-off-only-way: Unlink it if it is not this teacher’s, or if someone else can use it. That signs them out everywhere. They have no password, so they will need a link to choose one.
done.teacher-unlinked: The school account is unlinked.
refused.sso-link-changed: This teacher has linked another school account since you opened the page. Nothing was changed.
audit.account.school-taken-off: Unlinked a teacher’s school account
audit.sign-in.school: Signed in with a school account
audit.account.school-linked: Linked a school account
audit.account.school-unlinked: Unlinked a school account
audit.account.school-invited: Accepted an invitation with a school account
audit.account.school-domain: Became a teacher through the open domain
audit.setting.domain-opened: Opened sign-in to a domain
audit.setting.domain-closed: Closed the open domain

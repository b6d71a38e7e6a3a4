# Model-made, and not yet read by a native speaker.
school.title: École
school.link: Gérer l’école
school.people: Enseignants
refused.disabled: Ce compte est désactivé. Un administrateur peut le réactiver.

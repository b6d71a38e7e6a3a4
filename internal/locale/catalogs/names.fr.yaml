# Model-made, and not yet read by a native speaker.
roster.doubt-capitals: Nous avons pris les mots en majuscules pour des noms de famille, et placé chaque prénom en premier.

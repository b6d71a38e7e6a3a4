# Model-made, and not yet read by a native speaker.
problem.still-in-file: Ces données ont disparu de toutes les pages, mais pas encore du fichier du serveur, qu’une sauvegarde ou un autre programme est en train de lire. Mancala les en effacera dès que possible. Inutile de recommencer.

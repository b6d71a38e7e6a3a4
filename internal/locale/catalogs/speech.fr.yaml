# Model-made, and not yet read by a native speaker.
voice.label: Voix pour la lecture à voix haute
voice.best: La meilleure de chaque appareil
voice.hear: Écouter
voice.online: en ligne
voice.detail: "Ce sont les voix de cet appareil : choisissez donc sur un appareil semblable à ceux de vos élèves. L’appareil d’un élève utilise votre choix s’il a cette voix dans la langue de l’élève, et sinon sa meilleure voix."
voice.absent: Cet appareil n’a pas cette voix dans cette langue. Elle reste choisie pour ceux qui l’ont.
voice.failed: Cette voix n’a pas pu parler. Elle doit peut-être être installée, ou a besoin d’Internet.
voice.sample: Bonjour ! Comptons les billes ensemble. Une, deux, trois.
refused.voice: Choisissez une voix dans la liste.

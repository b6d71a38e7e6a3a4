# Model-made, and not yet read by a native speaker.
voice.label: Voz para leer en voz alta
voice.best: La mejor de cada dispositivo
voice.hear: Escuchar
voice.online: en línea
voice.detail: Estas son las voces de este dispositivo, así que elige en uno como los de la clase. Cada dispositivo usa la voz elegida si la tiene en el idioma de quien lo usa y, si no, la mejor que tenga.
voice.absent: Este dispositivo no tiene esa voz en este idioma. Sigue elegida para los que sí la tienen.
voice.failed: Esa voz no ha sonado. Puede que haya que instalarla o que necesite internet.
voice.sample: ¡Hola! Vamos a contar las canicas. Una, dos, tres.
refused.voice: Elige una voz de la lista.

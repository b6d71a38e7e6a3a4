# The teacher's choice of a voice.
voice.label: Voice for reading aloud
voice.best: The best on each device
voice.hear: Listen
voice.online: online
voice.detail: These are this device’s voices, so choose on one like your pupils’. A pupil’s device uses your choice if it has that voice in the pupil’s language, and otherwise its best one.
voice.absent: This device does not have that voice in this language. It stays chosen for those that do.
voice.failed: That voice would not speak. It may need to be installed, or need the internet.
voice.sample: Hello! Let’s count the marbles together. One, two, three.
refused.voice: Choose a voice from the list.

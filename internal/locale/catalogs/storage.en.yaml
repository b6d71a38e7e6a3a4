# The database file.
problem.still-in-file: That is gone from every page, but not yet from the server’s file, which a backup or another program is reading. Mancala will wipe it from the file as soon as it can. There is no need to do it again.

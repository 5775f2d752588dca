"""Practice aimed at one student's mistakes: the history, and the engine behind the terminal and the browser."""

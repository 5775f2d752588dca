"""Practice, quizzes and the progress report in the terminal."""

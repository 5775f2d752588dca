// These come with typst, so they are the same on every computer.
#let fonts = ("New Computer Modern", "Libertinus Serif", "New Computer Modern Math")

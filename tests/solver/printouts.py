"""Tables as R prints them for its mtcars data, and in the layouts of SAS and Minitab."""

R_ANOVA = """\
Analysis of Variance Table

Model 1: mpg ~ wt
Model 2: mpg ~ wt + hp
Model 3: mpg ~ wt + hp + factor(cyl)
  Res.Df    RSS Df Sum of Sq       F    Pr(>F)
1     30 278.32
2     29 195.05  1    83.274 13.9846 0.0008777 ***
3     27 160.78  2    34.270  2.8776 0.0736450 .
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1
"""

R_DEVIANCES = """\
Analysis of Deviance Table

Model 1: am ~ wt
Model 2: am ~ wt + hp
  Resid. Df Resid. Dev Df Deviance Pr(>Chi)
1        30     19.176
2        29     10.059  1    9.117 0.002532 **
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1
"""

R_TERM_DEVIANCES = """\
Analysis of Deviance Table

Model: binomial, link: logit

Response: am

Terms added sequentially (first to last)


     Df Deviance Resid. Df Resid. Dev  Pr(>Chi)
NULL                    31     43.230
wt    1   24.054        30     19.176 9.369e-07 ***
hp    1    9.117        29     10.059  0.002532 **
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1
"""

R_AIC = """\
  df      AIC
a  3 166.0294
b  4 156.6523
"""

SAS = """\
                     R-Square Selection Method

Number in             Adjusted
  Model    R-Square   R-Square      C(p)          MSE          SSE   Variables in Model

       1     0.6745     0.6450  138.7308     80.35154    883.86692   x4
--------------------------------------------------------------------------------------
       2     0.9787     0.9744    2.6782      5.79045     57.90448   x1 x2
       3     0.9823     0.9764    3.0182      5.33030     47.97273   x1 x2 x4
       4     0.9824     0.9736    5.0000      5.98295     47.86364   x1 x2 x3 x4
"""

SAS_STEPS = """\
                 Summary of Forward Selection

        Variable    Number     Partial      Model
Step    Entered     Vars In    R-Square    R-Square     C(p)     F Value    Pr > F

  1     x4              1       0.6745      0.6745     138.731     22.80    0.0006
  2     x1              2       0.2979      0.9725      5.4959    108.22    <.0001
  3     x2              3       0.0099      0.9823      3.0182      5.03    0.0517
"""

MINITAB = """\
Response is HeatFlux

                       Mallows
Vars  R-Sq  R-Sq(adj)       Cp       S
   1  72.1       71.0     38.5  12.328        X
   1  39.4       37.1    112.7  18.154  X
   2  85.9       84.8      9.1  8.9321      X X
   5  89.9       87.7      6.0  8.0390  X X X X X
"""


def lines(text):
    """Tests write a file on one line, with a slash between its rows."""
    return text.replace(" / ", "\n") + "\n"

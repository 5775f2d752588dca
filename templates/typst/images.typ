// A page for each drawing, to be saved as an image. A unit of a drawing is a point.

#import "drawing.typ": panel
#import "fonts.typ": fonts

#set page(width: auto, height: auto, margin: 0pt, fill: white)
#set text(10pt, font: fonts, ligatures: false)
#for drawing in json(bytes(sys.inputs.drawings)) { page(panel(0.1, drawing)) }

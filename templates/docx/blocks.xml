{# The blocks that questions and solutions are made of. Their data comes from quizgen/render/elements.py.
   Runs, paragraphs and cells come from quizgen/render/docx/markup.py. Lengths are in ems.
   A `place` says how far a block is indented, and whether it stays on the same page as the next. #}
{% set bold %}<w:b/>{% endset %}
{% set aside %}<w:rStyle w:val="Aside"/>{% endset %}
{% set tab %}<w:r><w:tab/></w:r>{% endset %}

{% macro word_table(widths, borders, place, padding=0.45) %}
<w:tbl><w:tblPr><w:tblW w:w="{{ twips(widths|sum) }}" w:type="dxa"/><w:tblInd w:w="{{ twips(place.left) }}" w:type="dxa"/>{% if borders %}<w:tblBorders>{{ borders }}</w:tblBorders>{% endif %}<w:tblLayout w:type="fixed"/>
<w:tblCellMar><w:left w:w="{{ twips(padding) }}" w:type="dxa"/><w:right w:w="{{ twips(padding) }}" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ twips(width) }}"/>{% endfor %}</w:tblGrid>
{{ caller() }}</w:tbl>
{{ word_paragraph(style="Gap", keep=place.keep) }}
{% endmacro %}

{% macro row(is_header=false, height=0) %}
<w:tr><w:trPr><w:cantSplit/>{% if height %}<w:trHeight w:val="{{ twips(height) }}"/>{% endif %}{% if is_header %}<w:tblHeader/>{% endif %}</w:trPr>{{ caller() }}</w:tr>
{% endmacro %}

{% macro paragraph(it, place, number="") %}
{% set content = (prose(it.lead, bold) + words(" ") if it.lead else "") + prose(it.text) %}
{{ word_paragraph(number + content, keep=place.keep or it.type == "introduction", left=place.left, hang=place.left if number else 0, before=1 if number else none) }}
{% endmacro %}

{% macro labelled_line(it, label, body, place, is_last, keep) %}
{% set indent = 1.15 * (it.indent or 0) %}
{% set joint %}{% if it.indent is none %}<w:r><w:br/></w:r>{% elif indent %}{{ tab }}{% endif %}{% endset %}
{{ word_paragraph(label + joint + body, "Item", keep=place.keep or (keep and not is_last), left=place.left + 1 + indent, hang=indent, after=0.5 if is_last else none) }}
{% endmacro %}

{% macro steps(it, place) %}
{% for label, line in it.lines %}{{ labelled_line(it, prose(label), prose(line), place, loop.last, not it.flows) }}{% endfor %}
{% endmacro %}

{% macro list(it, place) %}
{% if it.across %}
{% set stops = [] %}{% for _ in it.lines %}{{ stops.append((place.left + 1 + 8 * loop.index, "none")) or "" }}{% endfor %}
{% set content %}{% for marker, text in it.lines %}{% if not loop.first %}{{ tab }}{% endif %}{{ words(marker ~ "  ") }}{{ prose(text) }}{% endfor %}{% endset %}
{{ word_paragraph(content, keep=place.keep, tabs=stops, left=place.left + 1) }}
{% else %}
{% for marker, text in it.lines %}{{ labelled_line(it, words(xml_safe(marker)), prose(text), place, loop.last, true) }}{% endfor %}
{% endif %}
{% endmacro %}

{% macro listing(it, place) %}
{% set content %}{% for line in xml_safe(it.text).splitlines() %}{% if not loop.first %}<w:r><w:br/></w:r>{% endif %}{{ words(line, size(it.size)) }}{% endfor %}{% endset %}
{{ word_paragraph(content, "Listing", keep=place.keep, left=place.left) }}
{% endmacro %}

{% macro table(it, place) %}
{% set scale = it.columns.scale %}{% set look = size(scale) if scale < 1 else "" %}{% set keep = not it.columns.flows %}
{# Columns are widened where the page allows, in case another font stands in for ours. #}
{% set stretch = [1.2, (frame.width - place.left) / it.columns.widths|sum]|min %}
{% set widths = [] %}{% for width in it.columns.widths %}{{ widths.append(width * stretch) or "" }}{% endfor %}
{% set sides = {"l": "left", "r": "right"} %}
{% call word_table(widths, border("top", 8, "000000") + border("bottom", 8, "000000"), place, 0.45 * scale) %}
{% call row(is_header=true) %}{% for column, title in it.columns.header|enumerate %}{{ cell(prose(title, bold + look), widths[column], true, sides[it.align[column]], borders=border("bottom", 4, "000000"), vertical_align="bottom") }}{% endfor %}{% endcall %}
{% for line, cells in it.rows|enumerate %}{% set keep = keep and (place.keep or not loop.last) %}
{% call row() %}{% for column, text in cells|enumerate %}
{% if (line, column) in it.winners %}{{ cell(words("★\u00a0", size(0.7 * scale)) + prose(text, bold + look), widths[column], keep, "right", "E3EDF8") }}
{% else %}{{ cell(prose(text, look), widths[column], keep, sides[it.align[column]], "F0F2F5" if it.type == "lookup" and line is odd else "") }}{% endif %}
{% endfor %}{% endcall %}
{% endfor %}
{% endcall %}
{% endmacro %}

{# A picture's size is in English Metric Units, of which 635 make a twip. #}
{% macro figure(it, place) %}
{% set content %}
{% for unit, (number, drawing) in it.panels %}
{% set extent %}cx="{{ (635 * em * unit * drawing.width)|int }}" cy="{{ (635 * em * unit * drawing.height)|int }}"{% endset %}
<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {{ extent }}/><wp:docPr id="{{ number }}" name="Figure {{ number }}" descr="{{ xml_safe(drawing.description) }}"/>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="{{ number }}" name="figure{{ number }}.png"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="figure{{ number }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {{ extent }}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>
{% endfor %}
{% endset %}
{{ word_paragraph(content, keep=place.keep, left=place.left) }}
{% endmacro %}

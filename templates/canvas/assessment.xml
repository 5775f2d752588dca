<?xml version="1.0" encoding="UTF-8"?>
{% from "lms/blocks.html" import mistakes %}
{% macro html(text) %}<material><mattext texttype="text/html"><![CDATA[{{ text|safe }}]]></mattext></material>{% endmacro %}
{% macro feedback(id, text) %}<itemfeedback ident="{{ id }}"><flow_mat>{{ html(text) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro show(id) %}<displayfeedback feedbacktype="Response" linkrefid="{{ id }}"/>{% endmacro %}
{% macro picked(number) %}<varequal respident="response1">{{ number }}</varequal>{% endmacro %}
{% set score %}<setvar action="Set" varname="SCORE">100</setvar>{% endset %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ ident }}" title="{{ name(quiz.sheet.title) }}">
<section ident="root_section">
{% for pool in pools %}
{% for first in pool[0].problem.parts %}{% set place = loop.index0 %}
{% set group = "%s_%d_%d" % (ident, pool[0].problem.number, loop.index) %}
<section ident="{{ group }}" title="Problem {{ name(first.label) }}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>1</points_per_item></selection_extension></selection></selection_ordering>
{% for variant, problem, stem, solution in pool %}{% set part = problem.parts[place] %}
{% set is_set = part.type == "choice" and part.several %}
{% set number = numeric(problem, part) if part.type == "number" else none %}
{% set choices = [] if number else options(part) %}
{% set wrong = number.mistakes if number else wrong_sets(part) if is_set else [] %}
<item ident="{{ group }}_{{ variant.number }}" title="{{ name("Problem " ~ part.label ~ " · " ~ sheets.variant_title(variant)) }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ "numerical" if number else "multiple_answers" if is_set else "multiple_choice" }}_question</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
<material><mattext texttype="text/html"><![CDATA[{{ stem }}<p><b>{{ part.prompt|prose|safe }}</b></p>
{%- if number and number.power %}<p><b>Multiply your answer by \(10^{ {{- number.power -}} }\), and type the result to {{ part.decimals - number.power }} decimals.</b></p>{% endif %}]]></mattext></material>
{% if number %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% else %}{% set letters = part.options|list if part.type == "options" else none %}
<response_lid ident="response1" rcardinality="{{ "Multiple" if is_set else "Single" }}"><render_choice>
{% for choice in choices %}
<response_label ident="{{ 1000 + loop.index }}">{{ html(("(%s) "|safe % letters[loop.index0] if letters else "") ~ choice.text|safe) }}</response_label>
{% endfor %}
</render_choice></response_lid>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general_fb") }}</respcondition>
{% for choice in choices %}{% if choice.feedback %}
<respcondition continue="Yes"><conditionvar>{{ picked(1000 + loop.index) }}</conditionvar>{{ show("%d_fb" % (1000 + loop.index)) }}</respcondition>
{% endif %}{% endfor %}
{% if number %}
{% for low, exact, high in number.bands %}
<respcondition continue="No"><conditionvar><or>{{ picked(exact) }}<and><vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte></and></or></conditionvar>{{ score }}</respcondition>
{% endfor %}
{% elif is_set %}
<respcondition continue="No"><conditionvar><and>{% for choice in choices %}{% if choice.is_right %}{{ picked(1000 + loop.index) }}{% else %}<not>{{ picked(1000 + loop.index) }}</not>{% endif %}{% endfor %}</and></conditionvar>{{ score }}</respcondition>
{% else %}
<respcondition continue="No"><conditionvar>{% for choice in choices %}{% if choice.is_right %}{{ picked(1000 + loop.index) }}{% endif %}{% endfor %}</conditionvar>{{ score }}</respcondition>
{% endif %}
{% if wrong %}
<respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general_incorrect_fb") }}</respcondition>
{% endif %}
</resprocessing>
{{ feedback("general_fb", solution) }}
{% if wrong %}
{{ feedback("general_incorrect_fb", mistakes("Is your answer one of these?", wrong)) }}
{% endif %}
{% for choice in choices %}{% if choice.feedback %}
{{ feedback("%d_fb" % (1000 + loop.index), choice.feedback) }}
{% endif %}{% endfor %}
</item>
{% endfor %}
</section>
{% endfor %}
{% endfor %}
</section>
</assessment>
</questestinterop>

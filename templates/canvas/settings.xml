<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ ident }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{{ title }}</title>
<description><![CDATA[{{ instructions|safe }}<p>Quiz {{ code }}</p>]]></description>
<quiz_type>assignment</quiz_type>
<points_possible>{{ "%.10g" % pools|sum("points") }}</points_possible>
<shuffle_answers>false</shuffle_answers>
<show_correct_answers>true</show_correct_answers>
<allowed_attempts>1</allowed_attempts>
<scoring_policy>keep_highest</scoring_policy>
<available>false</available>
</quiz>

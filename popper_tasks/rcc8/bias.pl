% Each argument has predicates of its own, and must appear in a clause's body.
head_pred(compose,3).
type(compose,(first,second,result)).
max_vars(3).
max_body(3).

body_pred(first_dc,1). type(first_dc,(first,)).
body_pred(first_ec,1). type(first_ec,(first,)).
body_pred(first_eq,1). type(first_eq,(first,)).
body_pred(first_ntpp,1). type(first_ntpp,(first,)).
body_pred(first_ntppi,1). type(first_ntppi,(first,)).
body_pred(first_po,1). type(first_po,(first,)).
body_pred(first_tpp,1). type(first_tpp,(first,)).
body_pred(first_tppi,1). type(first_tppi,(first,)).
body_pred(result_dc,1). type(result_dc,(result,)).
body_pred(result_ec,1). type(result_ec,(result,)).
body_pred(result_eq,1). type(result_eq,(result,)).
body_pred(result_ntpp,1). type(result_ntpp,(result,)).
body_pred(result_ntppi,1). type(result_ntppi,(result,)).
body_pred(result_po,1). type(result_po,(result,)).
body_pred(result_tpp,1). type(result_tpp,(result,)).
body_pred(result_tppi,1). type(result_tppi,(result,)).
body_pred(second_dc,1). type(second_dc,(second,)).
body_pred(second_ec,1). type(second_ec,(second,)).
body_pred(second_eq,1). type(second_eq,(second,)).
body_pred(second_ntpp,1). type(second_ntpp,(second,)).
body_pred(second_ntppi,1). type(second_ntppi,(second,)).
body_pred(second_po,1). type(second_po,(second,)).
body_pred(second_tpp,1). type(second_tpp,(second,)).
body_pred(second_tppi,1). type(second_tppi,(second,)).

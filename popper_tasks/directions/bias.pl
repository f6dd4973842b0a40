% Each argument has predicates of its own, and must appear in a clause's body.
head_pred(compose,3).
type(compose,(first,second,result)).
max_vars(3).
max_body(3).

body_pred(first_above,1). type(first_above,(first,)).
body_pred(first_below,1). type(first_below,(first,)).
body_pred(first_left,1). type(first_left,(first,)).
body_pred(first_lower_left,1). type(first_lower_left,(first,)).
body_pred(first_lower_right,1). type(first_lower_right,(first,)).
body_pred(first_overlap,1). type(first_overlap,(first,)).
body_pred(first_right,1). type(first_right,(first,)).
body_pred(first_upper_left,1). type(first_upper_left,(first,)).
body_pred(first_upper_right,1). type(first_upper_right,(first,)).
body_pred(result_above,1). type(result_above,(result,)).
body_pred(result_below,1). type(result_below,(result,)).
body_pred(result_left,1). type(result_left,(result,)).
body_pred(result_lower_left,1). type(result_lower_left,(result,)).
body_pred(result_lower_right,1). type(result_lower_right,(result,)).
body_pred(result_overlap,1). type(result_overlap,(result,)).
body_pred(result_right,1). type(result_right,(result,)).
body_pred(result_upper_left,1). type(result_upper_left,(result,)).
body_pred(result_upper_right,1). type(result_upper_right,(result,)).
body_pred(second_above,1). type(second_above,(second,)).
body_pred(second_below,1). type(second_below,(second,)).
body_pred(second_left,1). type(second_left,(second,)).
body_pred(second_lower_left,1). type(second_lower_left,(second,)).
body_pred(second_lower_right,1). type(second_lower_right,(second,)).
body_pred(second_overlap,1). type(second_overlap,(second,)).
body_pred(second_right,1). type(second_right,(second,)).
body_pred(second_upper_left,1). type(second_upper_left,(second,)).
body_pred(second_upper_right,1). type(second_upper_right,(second,)).

% Each argument has predicates of its own, and must appear in a clause's body.
head_pred(compose,3).
type(compose,(first,second,result)).
max_vars(3).
max_body(3).

body_pred(first_brother,1). type(first_brother,(first,)).
body_pred(first_daughter,1). type(first_daughter,(first,)).
body_pred(first_father,1). type(first_father,(first,)).
body_pred(first_granddaughter,1). type(first_granddaughter,(first,)).
body_pred(first_grandson,1). type(first_grandson,(first,)).
body_pred(first_husband,1). type(first_husband,(first,)).
body_pred(first_mother,1). type(first_mother,(first,)).
body_pred(first_sister,1). type(first_sister,(first,)).
body_pred(first_son,1). type(first_son,(first,)).
body_pred(first_wife,1). type(first_wife,(first,)).
body_pred(result_aunt,1). type(result_aunt,(result,)).
body_pred(result_brother,1). type(result_brother,(result,)).
body_pred(result_brother_in_law,1). type(result_brother_in_law,(result,)).
body_pred(result_daughter,1). type(result_daughter,(result,)).
body_pred(result_daughter_in_law,1). type(result_daughter_in_law,(result,)).
body_pred(result_father,1). type(result_father,(result,)).
body_pred(result_father_in_law,1). type(result_father_in_law,(result,)).
body_pred(result_granddaughter,1). type(result_granddaughter,(result,)).
body_pred(result_grandfather,1). type(result_grandfather,(result,)).
body_pred(result_grandmother,1). type(result_grandmother,(result,)).
body_pred(result_grandson,1). type(result_grandson,(result,)).
body_pred(result_mother,1). type(result_mother,(result,)).
body_pred(result_mother_in_law,1). type(result_mother_in_law,(result,)).
body_pred(result_nephew,1). type(result_nephew,(result,)).
body_pred(result_niece,1). type(result_niece,(result,)).
body_pred(result_sister,1). type(result_sister,(result,)).
body_pred(result_son,1). type(result_son,(result,)).
body_pred(result_son_in_law,1). type(result_son_in_law,(result,)).
body_pred(result_uncle,1). type(result_uncle,(result,)).
body_pred(second_brother,1). type(second_brother,(second,)).
body_pred(second_daughter,1). type(second_daughter,(second,)).
body_pred(second_daughter_in_law,1). type(second_daughter_in_law,(second,)).
body_pred(second_father,1). type(second_father,(second,)).
body_pred(second_granddaughter,1). type(second_granddaughter,(second,)).
body_pred(second_grandmother,1). type(second_grandmother,(second,)).
body_pred(second_grandson,1). type(second_grandson,(second,)).
body_pred(second_husband,1). type(second_husband,(second,)).
body_pred(second_mother,1). type(second_mother,(second,)).
body_pred(second_sister,1). type(second_sister,(second,)).
body_pred(second_son,1). type(second_son,(second,)).
body_pred(second_uncle,1). type(second_uncle,(second,)).
body_pred(second_wife,1). type(second_wife,(second,)).

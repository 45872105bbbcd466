/* The id under which the faulty plugin has no fault. */
const char library_fault[] = "faulty";

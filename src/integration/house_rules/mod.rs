//! The project's own standard for the files that ship. These tests are built only with the feature
//! `house-rules`, so that a user may rewrite or remove any such file.

mod binaries;
mod each_file;
mod every_file;
mod random;
mod shipped;

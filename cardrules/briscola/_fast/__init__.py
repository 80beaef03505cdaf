"""Rules restated for speed. A test holds each equal to the plain one."""
